/** A lesson is a few cards, each asked until it is found at the first try. */

export const LESSON_SIZE = 12;
/** How many other cards are asked before a missed one comes back. */
const RETURNS_AFTER = 3;

export interface Lesson {
  cards: number[];
  /** The first is being asked. The lesson is over when there is none. */
  queue: number[];
  /** A card for each time that it was missed. */
  misses: number[];
  /** The cards that later lessons will bring. */
  later: number[];
  /** How many questions have been answered. */
  turn: number;
}

export function shuffle<Item>(items: Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

function lessonOf(cards: number[], later: number[]): Lesson {
  return { cards, queue: shuffle(cards), misses: [], later, turn: 0 };
}

/** Lessons are of about one size, so that the last is never of one card. */
export function firstLesson(cards: number[]): Lesson {
  const order = shuffle(cards);
  const size = Math.ceil(order.length / Math.ceil(order.length / LESSON_SIZE));
  return lessonOf(order.slice(0, size), order.slice(size));
}

/** The cards that were missed, the most often first. */
export function toWorkOn({ misses }: Lesson): number[] {
  const times = (card: number) => misses.filter((each) => each === card).length;
  return [...new Set(misses)].sort((one, other) => times(other) - times(one));
}

export const lessonOfMisses = (lesson: Lesson): Lesson => lessonOf(toWorkOn(lesson), lesson.later);

export const nextLesson = ({ later }: Lesson): Lesson => firstLesson(later);

export function answered(lesson: Lesson, found: boolean): Lesson {
  const [card, ...rest] = lesson.queue;
  if (card === undefined) return lesson;
  if (found) return { ...lesson, queue: rest, turn: lesson.turn + 1 };
  const queue = [...rest.slice(0, RETURNS_AFTER), card, ...rest.slice(RETURNS_AFTER)];
  return { ...lesson, queue, misses: [...lesson.misses, card], turn: lesson.turn + 1 };
}

/** The cards that an address names, such as "3,14,15", counted from 1. With none of the deck's, all of it. */
export function cardsNamed(list: string | null, size: number): number[] {
  const all = Array.from({ length: size }, (_, card) => card);
  const named = new Set(list?.split(",").map(Number));
  const chosen = all.filter((card) => named.has(card + 1));
  return chosen.length > 0 ? chosen : all;
}

/** A lesson that was stored, if it is one of these cards. */
export function readLesson(stored: unknown, known: number[]): Lesson | null {
  const { cards, queue, misses, later, turn } = Object(stored);
  const fits = (list: unknown) => Array.isArray(list) && list.every((card) => known.includes(card));
  return [cards, queue, misses, later].every(fits) && cards.length > 0 && Number.isInteger(turn)
    ? { cards, queue, misses, later, turn }
    : null;
}
