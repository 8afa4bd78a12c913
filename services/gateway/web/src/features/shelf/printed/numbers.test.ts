import { expect, test } from "vitest";
import { range } from "../../../state/board";
import { type BoardKind, kindsFor, SQUARES } from "./kinds";
import { findBoard, printedBoards, SEEDS } from "./numbers";

const deckOf = (size: number, id = "words") => ({
  id,
  cards: range(size).map((icon) => ({ name: `card ${icon}` })),
});
const seriesOf = (side: number, seed = 7) => ({ kind: SQUARES[side - 3] as BoardKind, seed });

test("boards on paper keep their numbers and their cards", () => {
  expect(
    [3, 4, 5].map((side) => JSON.stringify(printedBoards(deckOf(54), seriesOf(side), 12, 12))),
  ).toMatchInlineSnapshot(`
    [
      "[{"number":"12-CCMTGJ","board":[[28,25,18],[13,49,24],[27,51,11]]}]",
      "[{"number":"12-CCMW3G","board":[[9,24,19,53],[42,29,10,48],[32,15,7,49],[35,22,1,21]]}]",
      "[{"number":"12-CCMXCM","board":[[20,19,10,51,21],[18,15,30,24,5],[49,25,-1,31,42],[11,9,23,46,16],[39,1,7,44,14]]}]",
    ]
  `);
});

test.each([9, 10, 16, 17, 24, 54, 200])(
  "500 boards of %i cards have no twins, and as many sets as there can be",
  (size) => {
    for (const kind of kindsFor(deckOf(size))) {
      const boards = printedBoards(deckOf(size), { kind, seed: size }, 1, 500).map(({ board }) =>
        board.flat(),
      );
      expect(new Set(boards.map(String)).size).toBe(500);
      expect(new Set(boards.map((cells) => String([...cells].sort()))).size).toBe(
        Math.min(500, kind.sets(size)),
      );
      for (const cells of boards) {
        expect(new Set(cells).size).toBe(kind.rows * kind.columns);
        expect(
          cells.every((icon, cell) =>
            kind.rows === 5 && cell === 12 ? icon === -1 : icon >= 0 && icon < size,
          ),
        ).toBe(true);
      }
    }
  },
);

test("a later print goes on with the same series", () => {
  const deck = deckOf(24);
  expect(printedBoards(deck, seriesOf(4), 31, 60)).toEqual(printedBoards(deck, seriesOf(4), 1, 60).slice(30));
});

test("a number finds its board, however it is typed", () => {
  const deck = deckOf(30);
  for (const series of [seriesOf(3, 0), seriesOf(4), seriesOf(5, SEEDS - 1)]) {
    for (const printed of printedBoards(deck, series, 1, 40)) {
      expect(findBoard(deck, ` ${printed.number.toLowerCase().replace("-", " ")} `)).toEqual(printed);
    }
  }
});

test("a slip of the finger, or another deck, hardly ever finds a board", () => {
  const deck = deckOf(54);
  const moved = { ...deck, cards: [...deck.cards].reverse() };
  const numbers = printedBoards(deck, seriesOf(4), 1, 300).map(({ number }) => number);
  const found = (typed: string[], within = deck) => typed.filter((each) => findBoard(within, each)).length;
  expect(found(numbers, moved)).toBeLessThan(5);
  expect(found(numbers.map((number) => `1${number}`))).toBeLessThan(5);
  expect(found(["", "KM7F", "0-CCCCCC", "12"])).toBe(0);
});

function ballBoards(balls: number, seed: number, count: number) {
  const deck = deckOf(balls, `${balls}-ball`);
  const printed = printedBoards(deck, { kind: kindsFor(deck)[0] as BoardKind, seed }, 1, count);
  expect(findBoard(deck, printed.at(-1)?.number ?? "")).toEqual(printed.at(-1));
  expect(new Set(printed.map(({ board }) => String(board.flat().sort()))).size).toBe(count);
  return printed.map(({ board }) => board);
}

test("a 75-ball board takes each column from its own fifteen, around a free centre", () => {
  for (const board of ballBoards(75, 3, 300)) {
    const columns = board.map((row) => row.map((icon) => Math.floor(icon / 15)));
    expect(columns).toEqual(range(5).map((row) => [0, 1, row === 2 ? -1 : 2, 3, 4]));
    expect(new Set(board.flat()).size).toBe(25);
  }
});

test("a strip's six tickets hold all 90, five to a row, each column from its own ten and in order", () => {
  const tickets = ballBoards(90, 5, 300);
  const inOrder = (icons: number[]) => icons.filter((icon) => icon >= 0).sort((a, b) => a - b);
  for (const strip of range(50))
    expect(inOrder(tickets.slice(6 * strip, 6 * strip + 6).flat(2))).toEqual(range(90));
  for (const ticket of tickets) {
    expect(ticket.map((row) => [row.length, inOrder(row).length])).toEqual(Array(3).fill([9, 5]));
    for (const column of range(9)) {
      const icons = ticket.map((row) => row[column] ?? 0).filter((icon) => icon >= 0);
      expect(icons).toEqual(inOrder(icons));
      expect(new Set(icons.map((icon) => Math.min(8, Math.floor((icon + 1) / 10))))).toEqual(
        new Set([column]),
      );
    }
  }
});
