/**
 * The kinds of board that can be printed. A kind is rows of cells and a way of dealing them.
 * Boards on paper depend on these exact deals: change none, and give a new kind a new `code`.
 */
import { EMPTY, FREE } from "../../../protocol.gen";
import { ballsOf, range, TICKET } from "../../../state/board";
import type { Board } from "../../../state/state";

/** A whole number below `bound`. */
export type Dice = (bound: number) => number;

export interface BoardKind {
  /** From 0 to 15. It is part of a board's number. */
  code: number;
  rows: number;
  columns: number;
  /** How many boards are dealt and printed together: the six tickets of a strip, or else one. */
  together: number;
  /** A cell's width over its height, at best. */
  cellShape: number;
  /** How many different sets of cards a deck of `size` gives. 0 if it has too few cards for this kind. */
  sets(size: number): number;
  deal(dice: Dice, size: number): Board[];
}

function square(code: number, side: number): BoardKind {
  const free = side === 5;
  const picks = side * side - Number(free);
  return {
    code,
    rows: side,
    columns: side,
    together: 1,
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

function shuffled<Item>(dice: Dice, items: Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice(left.length), 1));
}

/** Far more than can be printed. */
const countless = () => Number.POSITIVE_INFINITY;

const COLUMNS_OF_15: BoardKind = {
  code: 3,
  rows: 5,
  columns: 5,
  together: 1,
  cellShape: 1,
  sets: countless,
  deal(dice) {
    const columns = range(5).map((column) => shuffled(dice, range(15)).map((card) => 15 * column + card));
    return [
      range(5).map((row) =>
        columns.map((cards, column) => (row === 2 && column === 2 ? FREE : (cards[row] ?? 0))),
      ),
    ];
  },
};

const STRIP = 6;
/** As in the halls: 1 to 9, 10 to 19, and so on to 80 to 90. */
const TENS = range(TICKET).map((column) =>
  range(90).filter((card) => Math.min(8, Math.floor((card + 1) / 10)) === column),
);

/** For each ticket of a strip, its one to three cards of each column. Null where a ticket did not get 15. */
function shareOut(dice: Dice): number[][][] | null {
  const piles = TENS.map((cards) => shuffled(dice, cards));
  const tickets = range(STRIP).map(() => piles.map((pile) => pile.splice(0, 1)));
  for (const column of shuffled(dice, range(TICKET))) {
    for (const card of piles[column] ?? []) {
      const wanting = tickets.flatMap((own) =>
        own[column]?.length === 3 ? [] : range(15 - own.flat().length).map(() => own),
      );
      if (wanting.length === 0) return null;
      wanting[dice(wanting.length)]?.[column]?.push(card);
    }
  }
  return tickets;
}

/** Each column goes into the emptiest rows, which always ends with five in each. */
function ticketOf(dice: Dice, columns: number[][]): Board {
  const rows = range(3).map(() => range(TICKET).map(() => EMPTY as number));
  const gaps = (row: number[]) => row.filter((card) => card === EMPTY).length;
  for (const column of shuffled(dice, range(TICKET))) {
    const cards = (columns[column] ?? []).toSorted((one, other) => one - other);
    const emptiest = shuffled(dice, rows)
      .sort((one, other) => gaps(other) - gaps(one))
      .slice(0, cards.length);
    for (const row of rows) if (emptiest.includes(row)) row[column] = cards.shift() ?? EMPTY;
  }
  return rows;
}

const TICKETS: BoardKind = {
  code: 4,
  rows: 3,
  columns: TICKET,
  together: STRIP,
  cellShape: 1.4,
  sets: countless,
  deal(dice) {
    let shares = shareOut(dice);
    while (!shares) shares = shareOut(dice);
    return shares.map((columns) => ticketOf(dice, columns));
  },
};

export const SQUARES = [square(0, 3), square(1, 4), square(2, 5)];

export function kindsFor(deck: { id: string; cards: unknown[] }): BoardKind[] {
  if (ballsOf(deck)) return [ballsOf(deck) === 75 ? COLUMNS_OF_15 : TICKETS];
  return SQUARES.filter((kind) => kind.sets(deck.cards.length) > 0);
}
