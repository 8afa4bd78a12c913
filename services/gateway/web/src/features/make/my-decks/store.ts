/** The decks that this browser has made or edited, the latest first. */

import { signal } from "@preact/signals";
import { load, save } from "../../../browser/storage";

export interface MyDeck {
  id: string;
  editKey: string;
  title: string;
  /** How many cards can be played. */
  size: number;
  expiresAt: number;
}

const MOST_DECKS = 200;

export function readDecks(decks: unknown): MyDeck[] {
  if (!Array.isArray(decks)) return [];
  return decks.filter(
    (deck) =>
      [deck?.id, deck?.editKey, deck?.title].every((field) => typeof field === "string") &&
      [deck.size, deck.expiresAt].every(Number.isFinite),
  );
}

function stored(): MyDeck[] | null {
  const { decks } = load("localStorage", "decks");
  return Array.isArray(decks) ? readDecks(decks) : null;
}

export const myDecks = signal(stored() ?? []);

addEventListener("storage", () => {
  myDecks.value = stored() ?? myDecks.peek();
});

/** Storage is read afresh, so that a deck which another tab has just added is kept. */
const allBut = (id: string) => (stored() ?? myDecks.peek()).filter((deck) => deck.id !== id);

function keep(decks: MyDeck[]): boolean {
  myDecks.value = decks;
  return save("localStorage", "decks", { decks });
}

/** Says whether the browser will still know the deck after a reload. */
export function rememberDeck(deck: MyDeck): boolean {
  return keep([deck, ...allBut(deck.id)].slice(0, MOST_DECKS));
}

/** Puts those that the list lacks at its end, and returns how many did not fit. */
export function addDecks(decks: MyDeck[]): number {
  const all = [...(stored() ?? myDecks.peek()), ...decks];
  const distinct = all.filter(({ id }, index) => all.findIndex((each) => each.id === id) === index);
  keep(distinct.slice(0, MOST_DECKS));
  return Math.max(0, distinct.length - MOST_DECKS);
}

export function forgetDeck(id: string): void {
  keep(allBut(id));
}
