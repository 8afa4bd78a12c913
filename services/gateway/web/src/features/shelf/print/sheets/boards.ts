/** Sheets of boards, for any number of rows and columns. */
import { ballsOf, LETTERS, range } from "../../../../state/board";
import type { BoardKind } from "../../printed/kinds";
import type { PrintedBoard } from "../../printed/numbers";
import { cardsOf } from "./cards";
import { credit, type Job } from "./job";
import {
  type Box,
  FAINT,
  GREY,
  INK,
  inGroupsOf,
  inset,
  line,
  MARGIN,
  type Mark,
  PINK,
  rounded,
  type Sheet,
  type Size,
  WHITE,
} from "./marks";
import { headingFace, setText } from "./type";

/** Between two boards, for the scissors. */
const GUTTER = 7;
/** How much wider or narrower than its best shape a cell may grow, to fill its board. */
const STRETCH = 1.4;

/** Where the parts of a board go when `across` by `down` of them share a sheet. */
function arrange(
  sheet: Size,
  across: number,
  down: number,
  { rows, columns, cellShape, together }: BoardKind,
) {
  // The tickets of a strip stay together, and need the height for their digits.
  const gutter = together > 1 ? 2 : GUTTER;
  const width = (sheet.width - 2 * MARGIN - gutter * (across - 1)) / across;
  const height = (sheet.height - 2 * MARGIN - gutter * (down - 1)) / down;
  const unit = Math.sqrt(width * height) / (together > 1 ? 220 : 100);
  const inside = inset({ x: 0, y: 0, width, height }, 2.6 * unit);
  const head = { ...inside, height: Math.max(together > 1 ? 5.6 : 6, 6.6 * unit) };
  const credits = together > 1 ? 0.8 : 4.4;
  const foot = { ...inside, y: height - 1.2 * unit - credits, height: credits };
  const top = head.y + head.height + 1.8 * unit;
  const gap = 1.1 * unit;
  const [wide, high] = [(inside.width + gap) / columns - gap, (foot.y - 0.4 - top + gap) / rows - gap];
  const cell = {
    width: Math.min(wide, high * cellShape * STRETCH),
    height: Math.min(high, (wide / cellShape) * STRETCH),
  };
  const grid = {
    x: inside.x + ((wide - cell.width) * columns) / 2,
    y: top + ((high - cell.height) * rows) / 2,
  };
  const scale = Math.min(wide / cellShape, high);
  return { sheet, across, down, gutter, width, height, unit, head, foot, gap, cell, grid, scale };
}

/** Of every way to turn the paper and divide it, the one with the largest cells. */
function bestArrangement(paper: Size, perSheet: number, kind: BoardKind) {
  const divisors = range(perSheet + 1).filter((across) => perSheet % across === 0);
  return [paper, { width: paper.height, height: paper.width }]
    .flatMap((sheet) => divisors.map((across) => arrange(sheet, across, perSheet / across, kind)))
    .reduce((best, other) => (other.scale > best.scale * 1.05 ? other : best));
}

function heading({ title, logo, saveInk }: Job, box: Box): Mark[] {
  const width = logo ? box.height * 1.5 : 0;
  const room = { ...box, x: box.x + width * 1.1, width: box.width - width * 1.1 };
  const style = { face: headingFace(title), largest: box.height * 0.85, colour: saveInk ? GREY : PINK };
  const words = setText(title, room, { ...style, align: "left" });
  if (!logo) return words;
  const plain = { crop: undefined, margin: 0, ground: WHITE, radius: 0, saveInk };
  return [{ is: "picture", src: logo, ...box, width, ...plain }, ...words];
}

export function boardSheets(job: Job, kind: BoardKind, boards: PrintedBoard[], perSheet: number): Sheet[] {
  const letters = ballsOf(job.deck) === 75 ? LETTERS : [];
  const above = Number(letters.length > 0);
  const { sheet, across, down, gutter, width, height, unit, head, foot, gap, cell, grid } =
    kind.together > 1
      ? arrange(job.paper, 1, perSheet, kind)
      : bestArrangement(job.paper, perSheet, { ...kind, rows: kind.rows + above });
  const at = (row: number, column: number) => ({
    x: grid.x + column * (cell.width + gap),
    y: grid.y + row * (cell.height + gap),
  });
  const card = cardsOf(job, cell);
  const tag = {
    x: head.x + head.width - head.height * 4,
    y: head.y + head.height * 0.1,
    width: head.height * 4,
    height: head.height * 0.8,
  };
  const edge = job.saveInk ? { stroke: FAINT, weight: 0.2 } : { stroke: PINK, weight: 0.55 * unit };
  const frame = [
    rounded({ x: 0, y: 0, width, height }, 3.5 * unit, edge),
    ...heading(job, { ...head, width: tag.x - head.x - 2 * unit }),
    rounded(tag, 1.2 * unit, { stroke: job.saveInk ? FAINT : INK, weight: 0.2 }),
    ...letters.flatMap((letter, column) =>
      setText(
        letter,
        { ...at(0, column), ...cell },
        { face: "display", largest: cell.height * 0.85, colour: job.saveInk ? GREY : PINK },
      ),
    ),
  ];

  function marksOf({ number, board }: PrintedBoard): Mark[] {
    return [
      { is: "repeat", marks: frame, x: 0, y: 0, width, height },
      ...setText(number, inset(tag, tag.height * 0.12), { face: "number", largest: tag.height * 0.6 }),
      ...board.flatMap((icons, row) =>
        icons.map((icon, column) => card(icon, at(row + above, column).x, at(row + above, column).y)),
      ),
      ...(kind.together > 1 ? [] : credit(job, board.flat(), foot)),
    ];
  }

  const left = (column: number) => MARGIN + column * (width + gutter);
  const top = (row: number) => MARGIN + row * (height + gutter);
  const dashes = { stroke: FAINT, weight: 0.15, dashed: true };
  const cuts = [
    ...range(across - 1).map((n) => line(left(n + 1) - gutter / 2, 0, 0, sheet.height, dashes)),
    ...range(down - 1).map((n) => line(0, top(n + 1) - gutter / 2, sheet.width, 0, dashes)),
  ];
  return inGroupsOf(perSheet, boards).map((group) => ({
    ...sheet,
    marks: () => [
      ...cuts,
      ...group.map((board, n): Mark => {
        return {
          is: "repeat",
          marks: marksOf(board),
          x: left(n % across),
          y: top(Math.floor(n / across)),
          width,
          height,
        };
      }),
    ],
  }));
}
