/** The size of a room's deck and board, and the ways to win on it. A board's `side` is how many columns it has. */
import {
  BALL_DECKS,
  type BoardSize,
  DEFAULT_SETTINGS,
  type DeckRef,
  PATTERNS_BY_SIZE,
  type Pattern,
  TICKET_PATTERNS,
} from "../protocol.gen";
import type { Board, Room } from "./state";

/** A deck's size where the wire leaves it out, and what the help speaks of outside a room. */
const USUAL_DECK_SIZE = 54;
/** The side of a 90-ball ticket, the one board that is not square. */
export const TICKET = 9;
/** The columns of a 75-ball board, each with its own fifteen numbers. */
export const LETTERS = [..."BINGO"];

export function sizeOfDeck(deck: DeckRef | undefined): number {
  return deck?.size ?? USUAL_DECK_SIZE;
}

/** Of the round on show, or in a lobby of the deck that is chosen. */
export function deckSize(room: Room | null): number {
  return sizeOfDeck(room?.roundDeck);
}

/** 75 or 90 for a deck of number bingo, and otherwise 0. */
export function ballsOf(deck: { id: string } | null | undefined): number {
  return deck && Object.hasOwn(BALL_DECKS, deck.id) ? (BALL_DECKS[deck.id] ?? 0) : 0;
}

/** The side as the host has set it. A finished round's boards may differ. */
export function boardSize(room: Room | null): number {
  return ballsOf(room?.deck) === 90 ? TICKET : (room?.settings ?? DEFAULT_SETTINGS).boardSize;
}

export function sideOf(board: Board): number {
  return board[0]?.length ?? 0;
}

export function rowCount(side: number): number {
  return side === TICKET ? 3 : side;
}

/** A mask in which bit `side * row + col` is one cell. */
export function maskOf(cells: boolean[]): number {
  return cells.reduce((mask, on, cell) => mask | (Number(on) << cell), 0);
}

/** As masks. `drawn` has the cells of the host's own pattern. */
export function waysToWin(pattern: Pattern, side: number, drawn?: boolean[][] | null): readonly number[] {
  if (pattern === "drawn") return drawn?.length ? [maskOf(drawn.flat())] : [];
  return (side === TICKET ? TICKET_PATTERNS : PATTERNS_BY_SIZE[side as BoardSize])[pattern] ?? [];
}

/** The mask of the free cell: the centre of a board of five by five. */
export function freeCells(side: number): number {
  return side === 5 ? 1 << 12 : 0;
}

/** The ready-made patterns that are offered for a board of this size. */
export function patternsFor(side: number): Pattern[] {
  if (side === TICKET) return ["row", "two_rows", "full"];
  return ["row", "column", "diagonal", "full", "corners", "center", "square", "x", "frame"];
}

/** 0, 1, 2 and so on, `count` in all: the icons of a deck, or the cells of a board. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
