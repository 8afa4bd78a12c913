/** The size of a room's deck and board, and the ways to win on it. Nothing else knows either size. */
import {
  type BoardSize,
  DEFAULT_SETTINGS,
  type DeckRef,
  PATTERNS_BY_SIZE,
  type Pattern,
} from "../protocol.gen";
import type { Room } from "./state";

/** A deck's size where the wire leaves it out, and what the help speaks of outside a room. */
const USUAL_DECK_SIZE = 54;

export function sizeOfDeck(deck: DeckRef | undefined): number {
  return deck?.size ?? USUAL_DECK_SIZE;
}

/** Of the round on show, or in a lobby of the deck that is chosen. */
export function deckSize(room: Room | null): number {
  return sizeOfDeck(room?.roundDeck);
}

/** The cells along one side of a board, as the host has set it. A finished round's boards may differ. */
export function boardSize(room: Room | null): number {
  return (room?.settings ?? DEFAULT_SETTINGS).boardSize;
}

/** Masks in which bit `side * row + col` is one cell. */
export function waysToWin(pattern: Pattern, side: number): readonly number[] {
  return PATTERNS_BY_SIZE[side as BoardSize][pattern] ?? [];
}

/** The mask of the free cell: the centre of a board of five by five. */
export function freeCells(side: number): number {
  return side === 5 ? 1 << 12 : 0;
}

/** The patterns that can be won on a board of this size. */
export function patternsFor(side: number): Pattern[] {
  return Object.keys(PATTERNS_BY_SIZE[side as BoardSize]) as Pattern[];
}

/** 0, 1, 2 and so on, `count` in all: the icons of a deck, or the cells of a board. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
