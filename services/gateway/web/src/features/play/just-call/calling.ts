/** The rules of calling with no room: a shuffled deck, and how far through it the caller is. */
import type { Draw } from "../../../net/clues";
import type { Pattern } from "../../../protocol.gen";
import { maskOf, patternsFor, range, sideOf, waysToWin } from "../../../state/board";
import type { Board } from "../../../state/state";

export const SPEEDS = [3000, 5000, 10_000, 0];

export interface Calling {
  deck: { id: string; version: string };
  order: number[];
  /** How many cards are face up. */
  called: number;
  /** The next card's verse has been given, and the card is still face down. */
  teasing: boolean;
}

export interface Choices {
  /** From a card's turning to the next call. 0 is by hand. */
  speedMs: number;
  verseFirst: boolean;
  aloud: boolean;
}

export const USUAL_CHOICES: Choices = { speedMs: 5000, verseFirst: true, aloud: true };

const LEAST_VERSE_MS = 3000;
/** A little slower than a browser's voice reads. */
const MS_A_LETTER = 85;

export function shuffled(deck: Calling["deck"], size: number): Calling {
  const keys = crypto.getRandomValues(new Uint32Array(size));
  const order = range(size).sort((one, other) => (keys[one] ?? 0) - (keys[other] ?? 0));
  return { deck: { id: deck.id, version: deck.version }, order, called: 0, teasing: false };
}

/** Each shuffle draws its own clues. */
export function drawOf({ order }: Calling): Draw {
  return { code: order.join(), round: 0 };
}

export function isFinished({ called, order }: Calling): boolean {
  return called === order.length;
}

/** The icon that the screen is about: the one whose verse is open, or else the last one turned. */
export function currentIcon({ order, called, teasing }: Calling): number | undefined {
  return order[teasing ? called : called - 1];
}

/** Gives the next verse if `teases` says that its card has one to give, and otherwise turns a card. */
export function step(calling: Calling, teases: (icon: number) => boolean): Calling {
  const next = calling.order[calling.called];
  if (next === undefined) return calling;
  if (!calling.teasing && teases(next)) return { ...calling, teasing: true };
  return { ...calling, called: calling.called + 1, teasing: false };
}

/** Which of a board's cells are called, the patterns that they make, and the cells of those. */
export function compare({ order, called: count }: Calling, board: Board) {
  const called = board.flat().map((icon) => icon < 0 || order.slice(0, count).includes(icon));
  const [covered, side] = [maskOf(called), sideOf(board)];
  // The middle of a 3×3 board is one card, which no party plays for.
  const played = patternsFor(side).filter((pattern) => pattern !== "center" || side > 3);
  const made = (pattern: Pattern) => waysToWin(pattern, side).filter((way) => (way & covered) === way);
  const lit = played.flatMap(made).reduce((mask, way) => mask | way, 0);
  const patterns = played.filter((pattern) => made(pattern).length > 0);
  return { called, patterns, winning: called.map((_, cell) => Boolean((lit >> cell) & 1)) };
}

export function verseMs(verse: string): number {
  return Math.max(LEAST_VERSE_MS, verse.length * MS_A_LETTER);
}

/** What storage held, if it is a game that can go on. */
export function readCalling(stored: unknown): Calling | null {
  const { deck, order, called, teasing } = (stored ?? {}) as Partial<Calling>;
  if (typeof deck?.id !== "string" || typeof deck.version !== "string" || !Array.isArray(order)) return null;
  const whole = order.length > 0 && range(order.length).every((icon) => order.includes(icon));
  if (!whole || called === undefined || !range(order.length + 1).includes(called)) return null;
  return { deck, order, called, teasing: teasing === true && called < order.length };
}
