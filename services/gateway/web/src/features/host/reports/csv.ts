/** CSV as Excel reads it on a double click. */

export type Cell = string | number;

/** Without it, Excel takes the file for the system's old code page, and "Zoë" becomes "ZoÃ«". */
const BYTE_ORDER_MARK = "\ufeff";

/** Where lists are parted by semicolons, Excel starts a new cell after each one, quoted or not. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;
/** Such as "007" or "3/4", which would turn into a number or a date. */
const NUMBER_LIKE = /^[\d\s.,:/%$()eE+-]*\d[\s.%)]*$/;

/** A spreadsheet works nothing out in a cell that starts with an apostrophe. */
function asText(text: string): string {
  const guarded = NUMBER_LIKE.test(text) ? `'${text}` : text.replace(FORMULA, "$1'");
  return `"${guarded.replaceAll('"', '""')}"`;
}

export function toCsv(rows: Cell[][]): string {
  const line = (row: Cell[]) => row.map((cell) => (typeof cell === "number" ? cell : asText(cell))).join(",");
  return BYTE_ORDER_MARK + rows.map((row) => `${line(row)}\r\n`).join("");
}
