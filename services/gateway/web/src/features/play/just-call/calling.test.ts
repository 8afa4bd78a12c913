import { expect, test } from "vitest";
import { range } from "../../../state/board";
import { compare, currentIcon, isFinished, readCalling, shuffled, step } from "./calling";

const DECK = { id: "tradicional", version: "v1" };

test("every card is turned once, after its verse if it has one, and then the calls stop", () => {
  const hasVerse = (icon: number) => icon % 2 === 0;
  let game = shuffled(DECK, 9);
  const said: string[] = [];
  while (!isFinished(game)) {
    game = step(game, hasVerse);
    said.push(`${game.teasing ? "verse" : "card"} ${currentIcon(game)}`);
  }
  expect(said).toEqual(
    game.order.flatMap((icon) => [...(hasVerse(icon) ? [`verse ${icon}`] : []), `card ${icon}`]),
  );
  expect([...game.order].sort()).toEqual(range(9));
  expect(step(game, hasVerse)).toBe(game);
});

test("a stored game goes on only if it is whole", () => {
  const game = { deck: DECK, order: [2, 0, 1], called: 1, teasing: true };
  expect(readCalling(game)).toEqual(game);
  for (const damage of [
    { order: [2, 2, 1] },
    { order: "abc" },
    { called: 4 },
    { called: 0.5 },
    { deck: null },
  ]) {
    expect(readCalling({ ...game, ...damage })).toBeNull();
  }
  expect(readCalling(undefined)).toBeNull();
});

test("a printed board has the patterns that the face-up cards make", () => {
  const board = [0, 3, 6].map((first) => [first, first + 1, first + 2]);
  const game = { deck: DECK, order: [3, 4, 5, 0, 8, 1, 2, 6, 7], called: 2, teasing: true };
  expect(compare(game, board).patterns).toEqual([]);
  const { patterns, winning, called } = compare({ ...game, called: 4 }, board);
  expect(patterns).toEqual(["row"]);
  expect(range(9).filter((cell) => winning[cell])).toEqual([3, 4, 5]);
  expect(range(9).filter((cell) => called[cell])).toEqual([0, 3, 4, 5]);
});
