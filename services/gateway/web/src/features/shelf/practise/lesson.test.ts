import { expect, test } from "vitest";
import {
  answered,
  cardsNamed,
  firstLesson,
  lessonOfMisses,
  nextLesson,
  readLesson,
  toWorkOn,
} from "./lesson";

const deckOf = (size: number) => cardsNamed(null, size);

test.each([9, 12, 13, 25, 54, 200])("lessons go through a deck of %i once, and none is tiny", (size) => {
  const seen: number[] = [];
  for (let lesson = firstLesson(deckOf(size)); ; lesson = nextLesson(lesson)) {
    expect(lesson.cards.length).toBeGreaterThanOrEqual(6);
    expect(lesson.cards.length).toBeLessThanOrEqual(12);
    seen.push(...lesson.queue);
    if (lesson.later.length === 0) break;
  }
  expect(seen.sort((one, other) => one - other)).toEqual(deckOf(size));
});

test("a missed card comes back after three others, until it is found", () => {
  let lesson = { ...firstLesson(deckOf(5)), queue: [0, 1, 2, 3, 4] };
  const asked = [];
  for (const found of [false, true, false, true, true, true, false, true]) {
    asked.push(lesson.queue[0]);
    lesson = answered(lesson, found);
  }
  expect(asked).toEqual([0, 1, 2, 3, 0, 4, 2, 2]);
  expect(lesson.queue).toEqual([]);
  expect(toWorkOn(lesson)).toEqual([2, 0]);
  expect(lessonOfMisses(lesson)).toMatchObject({ cards: [2, 0], misses: [] });
});

test("an address names only cards that the deck has", () => {
  expect(cardsNamed("3,1,3,0,10,x,1.5", 9)).toEqual([0, 2]);
  expect(cardsNamed("99", 3)).toEqual([0, 1, 2]);
});

test("a stored lesson of other cards is not taken up", () => {
  const lesson = firstLesson(deckOf(9));
  expect(readLesson(lesson, deckOf(9))).toEqual(lesson);
  expect([readLesson(lesson, deckOf(8)), readLesson(null, deckOf(9))]).toEqual([null, null]);
});
