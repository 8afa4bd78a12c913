import { expect, test } from "vitest";
import { piecesOf } from "./notation";

const shown = (text: string) =>
  piecesOf(text)
    .map((piece) => {
      if (piece.kind === "fraction") return `[${piece.whole}|${piece.over}|${piece.under}]`;
      return piece.kind === "text" ? piece.text : `${piece.kind}(${piece.text})`;
    })
    .join("");

test.each([
  ["1 1/2", "[1|1|2]"],
  ["11/2", "[|11|2]"],
  ["1/2 + 3/4", "[|1|2] + [|3|4]"],
  ["2 1/4 cups", "[2|1|4] cups"],
  ["1½ + ¾", "[1|1|2] + [|3|4]"],
  ["x^2 + 10^-3", "xpower(2) + 10power(−3)"],
  ["2^(n+1)", "2power(n+1)"],
  ["10⁻⁴", "10power(−4)"],
  ["H₂O", "Hindex(2)O"],
])("%s is set as %s", (text, set) => expect(shown(text)).toBe(set));

test.each(["4/7/1776", "the 9/11 attacks", "1.5/3", "and/or", "^_^", "12"])("%s is left alone", (text) =>
  expect(shown(text)).toBe(text),
);
