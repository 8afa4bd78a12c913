/** What is on a sheet of paper, for the preview and the PDF to draw alike. Lengths are millimetres, from the top left. */
import type { Crop } from "../../../../net/decks";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Paint {
  fill?: string | undefined;
  stroke?: string | undefined;
  /** Of the stroke. */
  weight?: number;
  dashed?: boolean;
}

export interface Shape extends Paint {
  is: "shape";
  /** As in SVG. */
  path: string;
}

export interface Picture extends Box {
  is: "picture";
  src: string;
  /** With one, the picture fills its box. Without, all of it shows, `margin` in from the edge. */
  crop: Crop | undefined;
  margin: number;
  ground: string;
  radius: number;
  /** Drawn as outlines and a pale wash. */
  saveInk: boolean;
}

/** `number` is the PDF's own Helvetica, so that a board can be searched for. It has only ASCII. */
export type Face = "display" | "bold" | "plain" | "number";

/** One line. `x` is its left end and `y` its baseline. */
export interface Text {
  is: "text";
  text: string;
  lang: string | undefined;
  face: Face;
  size: number;
  colour: string;
  x: number;
  y: number;
}

/** Marks that come many times, such as a card's. The PDF holds each such list once. */
export interface Repeat extends Box {
  is: "repeat";
  marks: Mark[];
}

export type Mark = Shape | Picture | Text | Repeat;

export interface Size {
  width: number;
  height: number;
}

export interface Sheet extends Size {
  /** Worked out when asked, since the preview shows one sheet of hundreds. */
  marks(): Mark[];
}

export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
/** Clear of what a home printer cannot reach. */
export const MARGIN = 9;

export const INK = "#2a1740";
export const PINK = "#cf1567";
export const GOLD = "#ffc233";
export const GREY = "#666666";
export const FAINT = "#b5b5b5";
export const WHITE = "#ffffff";

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function rounded({ x, y, width, height }: Box, radius: number, paint: Paint): Shape {
  const corner = (across: number, down: number) =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const path = `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
  return { is: "shape", path, ...paint };
}

export function line(x: number, y: number, across: number, down: number, paint: Paint): Shape {
  return { is: "shape", path: `M${x} ${y}l${across} ${down}`, ...paint };
}

export function star(x: number, y: number, radius: number, paint: Paint): Shape {
  const points = Array.from({ length: 10 }, (_, point) => {
    const [reach, angle] = [point % 2 ? radius * 0.48 : radius, (point * Math.PI) / 5];
    return `${(x + reach * Math.sin(angle)).toFixed(2)} ${(y - reach * Math.cos(angle)).toFixed(2)}`;
  });
  return { is: "shape", path: `M${points.join("L")}z`, ...paint };
}

export function inGroupsOf<Item>(size: number, items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}
