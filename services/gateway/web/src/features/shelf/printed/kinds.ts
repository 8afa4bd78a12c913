/**
 * The kinds of board that can be printed. A kind is rows of cells and a way of dealing them.
 * Boards on paper depend on these exact deals: change none, and give a new kind a new `code`.
 */
import { range } from "../../../state/board";
import type { Board } from "../../../state/state";

export const FREE = -1;

/** A whole number below `bound`. */
export type Dice = (bound: number) => number;

export interface BoardKind {
  /** From 0 to 15. It is part of a board's number. */
  code: number;
  rows: number;
  columns: number;
  /** A cell's width over its height, at best. */
  cellShape: number;
  /** How many different sets of cards a deck of `size` gives. 0 if it has too few cards for this kind. */
  sets(size: number): number;
  /** The next boards: one, or several that belong together, as the tickets of a strip do. */
  deal(dice: Dice, size: number): Board[];
}

function square(code: number, side: number): BoardKind {
  const free = side === 5;
  const picks = side * side - Number(free);
  return {
    code,
    rows: side,
    columns: side,
    cellShape: 0.8,
    sets: (size) => Math.round(range(picks).reduce((sets, n) => (sets * Math.max(0, size - n)) / (n + 1), 1)),
    deal(dice, size) {
      const left = range(size);
      const cells = range(picks).flatMap(() => left.splice(dice(left.length), 1));
      if (free) cells.splice(picks / 2, 0, FREE);
      return [range(side).map((row) => cells.slice(row * side, (row + 1) * side))];
    },
  };
}

export const KINDS = [square(0, 3), square(1, 4), square(2, 5)];

export function kindsFor(size: number): BoardKind[] {
  return KINDS.filter((kind) => kind.sets(size) > 0);
}
