import { expect, test } from "vitest";
import { drawn } from "./clues";

const upTo = (count: number) => [...Array(count).keys()];

test("successive rounds go through all of a card's clues", () => {
  const turns = upTo(3).map((round) => drawn({ code: "KXWM", round }, 7, 3));
  expect(turns.sort()).toEqual([0, 1, 2]);
});

test("cards and games do not all start at the same clue", () => {
  const starts = (code: string) => upTo(200).map((card) => drawn({ code, round: 1 }, card, 2));
  const seconds = starts("KXWM").filter(Boolean).length;
  expect(Math.abs(seconds - 100)).toBeLessThan(30);
  expect(starts("KXWM")).not.toEqual(starts("KXWN"));
});
