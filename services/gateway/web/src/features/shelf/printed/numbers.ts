/**
 * Boards that need no room. A series is a seeded run of different boards, and a board's number, such as
 * `12-KM7FXP`, is all that is needed to deal it again: its place in the series, four letters for the series
 * and its kind, and two that catch a slip of the finger or another deck.
 */
import { shake128 } from "@noble/hashes/sha3.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Board } from "../../../state/state";
import { type BoardKind, type Dice, kindsFor } from "./kinds";

/** That of a room's code: no vowel, and no two that pass for each other. */
const ALPHABET = "CFGHJKMNPRTWX3479";
const KIND_CODES = 16;
export const SEEDS = Math.floor(ALPHABET.length ** 4 / KIND_CODES);
export const LAST_PLACE = 9999;

type Cards = { id: string; cards: { name: string }[] };

export interface Series {
  kind: BoardKind;
  /** Below `SEEDS`. */
  seed: number;
}

export interface PrintedBoard {
  number: string;
  board: Board;
}

/** Boards outlive a new title, picture or translation, but not a card that is renamed, moved, added or removed. */
export function fingerprint({ cards }: Cards): string {
  return bytesToHex(shake128(utf8ToBytes(JSON.stringify(cards.map(({ name }) => name))), { dkLen: 8 }));
}

function diceFor(...seed: (string | number)[]): Dice {
  const stream = shake128.create().update(utf8ToBytes(seed.join(" ")));
  return (bound) => new DataView(stream.xof(4).buffer).getUint32(0) % bound;
}

function letters(value: number, length: number): string {
  const digits = [...value.toString(ALPHABET.length).padStart(length, "0")];
  return digits.map((digit) => ALPHABET[Number.parseInt(digit, ALPHABET.length)]).join("");
}

function numberOf(deck: string, { kind, seed }: Series, place: number): string {
  const series = letters(seed * KIND_CODES + kind.code, 4);
  return `${place}-${series}${letters(diceFor("check", deck, series, place)(ALPHABET.length ** 2), 2)}`;
}

/** No two hold the same cards until the deck has no other set left, and no two are ever laid out alike. */
function dealSeries(size: number, { kind, seed }: Series, count: number): Board[] {
  const dice = diceFor("deal", size, kind.code, seed);
  const sets = kind.sets(size);
  const boards: Board[] = [];
  const seen = new Set<string>();
  while (boards.length < count) {
    const dealt = kind.deal(dice, size);
    const keys = dealt.flatMap((board) => {
      const layout = `layout ${board}`;
      return boards.length < sets ? [layout, `set ${board.flat().sort()}`] : [layout];
    });
    if (keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    boards.push(...dealt);
  }
  return boards;
}

/** The boards from place `first` to place `last`. The first place of all is 1. */
export function printedBoards(deck: Cards, series: Series, first: number, last: number): PrintedBoard[] {
  const print = fingerprint(deck);
  return dealSeries(deck.cards.length, series, last)
    .slice(first - 1, last)
    .map((board, index) => ({ number: numberOf(print, series, first + index), board }));
}

/** The board of this deck that has the number, however it is spaced or cased, or null if none has. */
export function findBoard(deck: Cards, typed: string): PrintedBoard | null {
  const tidy = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  const [, digits, name = "", check] = tidy.match(`^(\\d{1,4})([${ALPHABET}]{4})(..)$`) ?? [];
  const place = Number(digits);
  const value = [...name].reduce((sum, letter) => sum * ALPHABET.length + ALPHABET.indexOf(letter), 0);
  const kind = kindsFor(deck).find(({ code }) => code === value % KIND_CODES);
  if (!place || !kind) return null;
  const series = { kind, seed: Math.floor(value / KIND_CODES) };
  if (numberOf(fingerprint(deck), series, place) !== `${place}-${name}${check}`) return null;
  return printedBoards(deck, series, place, place)[0] ?? null;
}
