/** A drawing, as the list of what was done. Undo drops the last, and the rest is painted again. */

import { load, save } from "../../../browser/storage";

export const WIDTHS = { pencil: 9, brush: 34, eraser: 56 } as const;

export type Tool = keyof typeof WIDTHS | "bucket";

/** `points` are x and y in turn. The bucket has none: it colours the paper behind all strokes. */
export interface Stroke {
  tool: Tool;
  colour: string;
  points: number[];
}

export function paint(context: CanvasRenderingContext2D, { tool, colour, points }: Stroke): void {
  if (tool === "bucket") return;
  context.globalCompositeOperation = tool === "eraser" ? "destination-out" : "source-over";
  Object.assign(context, {
    strokeStyle: colour,
    lineWidth: WIDTHS[tool],
    lineCap: "round",
    lineJoin: "round",
  });
  let [x = 0, y = 0] = points;
  context.beginPath();
  context.moveTo(x, y);
  // Curving through the midpoints takes the corners out of a quick hand.
  for (let at = 2; at < points.length; at += 2) {
    const [nextX = x, nextY = y] = [points[at], points[at + 1]];
    context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    [x, y] = [nextX, nextY];
  }
  // A line of no length draws nothing, and a tap should leave a dot.
  context.lineTo(x + 0.01, y);
  context.stroke();
}

export function paperOf(strokes: Stroke[]): string | undefined {
  return strokes.findLast(({ tool }) => tool === "bucket")?.colour;
}

const MOST_SKETCHES = 6;

function sketches(): { subject: string; strokes: Stroke[] }[] {
  const { sketches } = load("localStorage", "sketches");
  return Array.isArray(sketches) ? sketches.filter((each) => Array.isArray(each?.strokes)) : [];
}

/** The last few drawings outlast a reload or a slip of the hand, and can be taken up again. */
export function recallSketch(subject: string): Stroke[] {
  return sketches().find((each) => each.subject === subject)?.strokes ?? [];
}

export function keepSketch(subject: string, strokes: Stroke[]): void {
  const others = sketches().filter((each) => each.subject !== subject);
  save("localStorage", "sketches", { sketches: [{ subject, strokes }, ...others].slice(0, MOST_SKETCHES) });
}
