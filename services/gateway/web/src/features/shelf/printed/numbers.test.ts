import { expect, test } from "vitest";
import { range } from "../../../state/board";
import { type BoardKind, KINDS, kindsFor } from "./kinds";
import { findBoard, printedBoards, SEEDS } from "./numbers";

const deckOf = (size: number) => ({ cards: range(size).map((icon) => ({ name: `card ${icon}` })) });
const seriesOf = (side: number, seed = 7) => ({ kind: KINDS[side - 3] as BoardKind, seed });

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
    for (const kind of kindsFor(size)) {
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
  const moved = { cards: [...deck.cards].reverse() };
  const numbers = printedBoards(deck, seriesOf(4), 1, 300).map(({ number }) => number);
  const found = (typed: string[], within = deck) => typed.filter((each) => findBoard(within, each)).length;
  expect(found(numbers, moved)).toBeLessThan(5);
  expect(found(numbers.map((number) => `1${number}`))).toBeLessThan(5);
  expect(found(["", "KM7F", "0-CCCCCC", "12"])).toBe(0);
});
