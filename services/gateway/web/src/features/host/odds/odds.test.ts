import { expect, test } from "vitest";
import type { Pattern } from "../../../protocol.gen";
import { patternsFor, range, waysToWin } from "../../../state/board";
import { chanceOver, type Game, harderPattern, roundLength } from "./odds";

const LINES: Pattern[] = ["row", "column", "diagonal"];
const sizes = { deckSize: 54, side: 4, boards: 1 };
const plain = { ...sizes, places: 1, ties: false };

/** Park and Miller's generator, for the same rounds on every run. */
function seeded(seed: number): () => number {
  let value = seed;
  return () => {
    value = (value * 48271) % 2147483647;
    return value / 2147483647;
  };
}

/** Deals real cards, shuffles a real deck, and gives the call that ends the round. */
function playRound(game: Game, random: () => number): number {
  const { deckSize, side, patterns, players, boards, places, ties } = game;
  const deck = range(deckSize);
  const draw = (count: number) => {
    for (let next = 0; next < count; next++) {
      const other = next + Math.floor(random() * (deckSize - next));
      [deck[next], deck[other]] = [deck[other] as number, deck[next] as number];
    }
    return deck.slice(0, count);
  };
  const calledAt = draw(deckSize).map((position) => position + 1);
  const ways = patterns.flatMap((pattern) => waysToWin(pattern, side));
  const dealAndComplete = () => {
    const card = draw(side === 5 ? 24 : side * side);
    if (side === 5) card.splice(12, 0, -1);
    const completion = (way: number) =>
      card.reduce((last, icon, cell) => ((way >> cell) & 1 ? Math.max(last, calledAt[icon] ?? 0) : last), 0);
    return Math.min(...ways.map(completion));
  };
  const completions = range(players)
    .map(() => Math.min(...range(boards).map(dealAndComplete)))
    .sort((a, b) => a - b);
  return (ties ? [...new Set(completions)] : completions).slice(0, places).at(-1) ?? 0;
}

test.each<[Game, number]>([
  [{ patterns: ["row"], players: 1, ...plain }, 4000],
  [{ patterns: ["square", "corners"], players: 6, ...plain }, 4000],
  [{ patterns: ["full"], players: 30, ...plain }, 3000],
  [{ patterns: LINES, players: 30, places: 3, ties: false, ...sizes }, 3000],
  [{ patterns: LINES, players: 30, places: 3, ties: true, ...sizes }, 3000],
  [{ patterns: ["frame"], players: 2, places: 5, ties: true, ...sizes }, 4000],
  [{ patterns: ["x"], players: 2000, places: 3, ties: true, ...sizes }, 250],
  [{ ...plain, patterns: LINES, players: 5, boards: 4, places: 2 }, 2000],
  [{ ...plain, patterns: LINES, players: 8, deckSize: 9, side: 3 }, 2000],
  [{ ...plain, patterns: ["x"], players: 8, deckSize: 24, side: 5 }, 2000],
  [{ ...plain, patterns: patternsFor(5), players: 8, deckSize: 200, side: 5 }, 1000],
])(
  "the odds of every length match simulated rounds: %j",
  (game, rounds) => {
    const random = seeded(54);
    const lengths = Array.from({ length: rounds }, () => playRound(game, random));
    const gaps = chanceOver(game).map((chance, calls) =>
      Math.abs(chance - lengths.filter((length) => length <= calls).length / rounds),
    );
    // Kolmogorov and Smirnov's bound, which a right answer exceeds once in a thousand seeds.
    expect(Math.max(...gaps)).toBeLessThan(1.95 / Math.sqrt(rounds));
  },
  60_000,
);

test("one full board is complete after 53 calls exactly when the last card is not on it", () => {
  expect(chanceOver({ patterns: ["full"], players: 1, ...plain })[53]).toBeCloseTo(38 / 54, 9);
});

test("the free centre needs no call, so a row through it can be complete after four", () => {
  const over = chanceOver({ ...plain, patterns: ["row"], players: 1, deckSize: 24, side: 5 });
  expect(over[3]).toBeCloseTo(0, 9);
  expect(over[4]).toBeCloseTo(1 / 10626, 9);
});

test("a small deck is not called too quick for having few cards", () => {
  const game: Game = { ...plain, patterns: LINES, players: 4, deckSize: 24, side: 3 };
  expect(harderPattern(game)).toBeNull();
  expect(harderPattern({ ...game, players: 500 })).not.toBeNull();
});

test("2,000 players complete a line in about 6 calls, and are told to play for an X", () => {
  const game = { patterns: LINES, players: 2000, ...plain };
  expect(roundLength(game).typical).toBe(6);
  expect(harderPattern(game)).toEqual({ pattern: "x", typical: 23 });
});

test("six friends, and a class, may keep their lines", () => {
  expect(harderPattern({ patterns: ["row"], players: 6, ...plain })).toBeNull();
  expect(harderPattern({ patterns: LINES, players: 30, places: 3, ties: true, ...sizes })).toBeNull();
});

test("every pattern has a length at the limits of a room", () => {
  for (const pattern of patternsFor(4)) {
    for (const players of [1, 2200]) {
      const { shortest, typical, longest } = roundLength({
        patterns: [pattern],
        players,
        places: 10,
        ties: true,
        ...sizes,
      });
      expect([4, shortest, typical, longest, 54]).toEqual(
        [4, shortest, typical, longest, 54].sort((a, b) => a - b),
      );
    }
  }
});
