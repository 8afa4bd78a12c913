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

function stored(): MyDeck[] | null {
  const { decks } = load("localStorage", "decks");
  if (!Array.isArray(decks)) return null;
  return decks.filter(
    (deck) =>
      [deck?.id, deck?.editKey, deck?.title].every((field) => typeof field === "string") &&
      [deck.size, deck.expiresAt].every(Number.isFinite),
  );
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

export function forgetDeck(id: string): void {
  keep(allBut(id));
}
