/** Sets words in a box. The browser measures and draws them, so any script that it can show will print. */
import { fitsDisplayFace, runsOf } from "../../../../ui/type/fit";
import { type Box, type Face, INK, type Text } from "./marks";

const FONTS: Record<Face, (px: number) => string> = {
  display: (px) => `${px}px "Lilita One", system-ui, sans-serif`,
  bold: (px) => `bold ${px}px system-ui, sans-serif`,
  plain: (px) => `${px}px system-ui, sans-serif`,
  number: (px) => `bold ${px}px Helvetica, Arial, sans-serif`,
};
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufefc]/u;
const MEASURED_AT = 100;

export const fontsReady = () => document.fonts.load(FONTS.display(MEASURED_AT));

export function newPen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The browser has no memory left for a canvas.");
  return pen;
}

const ruler = newPen(1, 1);

export function widthOf(text: string, face: Face, size: number): number {
  ruler.font = FONTS[face](MEASURED_AT);
  return (ruler.measureText(text).width * size) / MEASURED_AT;
}

/** Draws a line `px` high from the left end of its baseline. */
export function write(pen: CanvasRenderingContext2D, mark: Text, px: number, x: number, y: number): void {
  // It chooses between the Chinese and Japanese forms of a character.
  pen.canvas.lang = mark.lang ?? "";
  pen.font = FONTS[mark.face](px);
  pen.direction = RIGHT_TO_LEFT.test(mark.text) ? "rtl" : "ltr";
  pen.textAlign = "left";
  pen.fillStyle = mark.colour;
  pen.fillText(mark.text, x, y);
}

export const headingFace = (text: string): Face => (fitsDisplayFace(text) ? "display" : "bold");

export interface Style {
  face: Face;
  /** The size, if the words fit at it. */
  largest: number;
  colour?: string;
  lang?: string | undefined;
  align?: "left" | "centre";
}

function wrap(runs: string[], face: Face, ems: number): string[][] {
  const lines: string[][] = [];
  for (const run of runs) {
    const last = lines.at(-1);
    if (last && widthOf((last.join("") + run).trimEnd(), face, 1) <= ems) last.push(run);
    else lines.push([run]);
  }
  return lines;
}

/** The lines of the largest setting that fits, each as its runs and as a mark. */
function largestSetting(
  paragraphs: string[][],
  box: Box,
  { face, largest, colour = INK, lang, align }: Style,
) {
  const leading = face === "display" ? 1.1 : 1.25;
  const widest = Math.max(...paragraphs.flat().map((run) => widthOf(run.trimEnd(), face, 1)));
  const linesAt = (size: number) => paragraphs.flatMap((runs) => wrap(runs, face, box.width / size));
  let size = Math.min(largest, box.width / widest);
  while (linesAt(size).length * leading * size > box.height) size *= 0.95;
  const lines = linesAt(size);
  const top = box.y + (box.height - lines.length * leading * size) / 2;
  return lines.map((runs, row) => {
    const text = runs.join("").trimEnd();
    const x = align === "left" ? box.x : box.x + (box.width - widthOf(text, face, size)) / 2;
    const y = top + size * (leading * (row + 0.5) + 0.35);
    return { runs, mark: { is: "text", text, lang, face, size, colour, x, y } satisfies Text };
  });
}

/** The words, as large as fits. A line breaks only between words. */
export function setText(text: string, box: Box, style: Style): Text[] {
  return largestSetting(text.split("\n").map(runsOf), box, style).map(({ mark }) => mark);
}

/** The same for phrases that come again in other company, as artists' names do. Each is a mark of its own. */
export function setPhrases(phrases: string[], box: Box, style: Style): Text[] {
  return largestSetting([phrases.map((phrase) => `${phrase} `)], box, style).flatMap(({ runs, mark }) =>
    runs.map((run, index) => ({
      ...mark,
      text: run.trimEnd(),
      x: mark.x + widthOf(runs.slice(0, index).join(""), mark.face, mark.size),
    })),
  );
}
