import { expect, test } from "vitest";
import { toCsv } from "./csv";

const cell = (text: string) => toCsv([[text]]).slice(1, -2);

test("the file says that it is UTF-8, and numbers stay numbers", () => {
  expect(
    toCsv([
      ["Zoë", 3],
      ["", 0],
    ]),
  ).toBe('\ufeff"Zoë",3\r\n"",0\r\n');
});

test("commas, quotes and line breaks stay inside their cell", () => {
  expect(cell('Ana "la, jefa"\nB')).toBe('"Ana ""la, jefa""\nB"');
});

test.each(["=1+1", "+1", "-A1", "@SUM(A1)", " =1+1", "\t=1+1", "＝1+1", "007", "3/4", "1e5", "50%"])(
  "%j stays text",
  (name) => {
    expect(cell(name)).toBe(`"'${name}"`);
  },
);

test("a formula cannot hide behind a semicolon", () => {
  expect(cell("a;=1+1")).toBe(`"a;'=1+1"`);
});

test.each(["Ana-María", "R2D2", "Eve", "a=b", "Luis 2"])("%j is left as it is", (name) => {
  expect(cell(name)).toBe(`"${name}"`);
});
