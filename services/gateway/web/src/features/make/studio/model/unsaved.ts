/** Changes that the server does not have yet, kept in the browser so that closing the tab loses nothing. */

import { load, save } from "../../../../browser/storage";
import { randomKey } from "../../deck-tools/random";
import type { Content } from "../../deck-tools/types";
import { newCard } from "./changes";

export interface Unsaved {
  /** What the changes were made to. */
  base: Content;
  /** What was last sent, if no answer came: the server may have it. */
  sent: Content | null;
  content: Content;
}

/** Each tab keeps its own, so two that are offline do not write over each other. */
interface Entry extends Unsaved {
  tab: string;
  deck: string;
}

const TAB = randomKey(8);
const MOST_ENTRIES = 8;

function entries(): Entry[] {
  const { entries } = load("localStorage", "unsaved");
  if (!Array.isArray(entries)) return [];
  return entries.filter((entry) => Array.isArray(entry?.base?.cards) && Array.isArray(entry.content?.cards));
}

/** An earlier release's cards lack the fields that came later. */
const whole = (content: Content): Content => ({
  ...content,
  cards: content.cards.map((card) => ({ ...newCard(), ...card })),
});

export const unsavedFor = (deck: string): Entry[] =>
  entries()
    .filter((entry) => entry.deck === deck)
    .map(({ base, sent, content, tab }) => ({
      deck,
      tab,
      base: whole(base),
      sent: sent && whole(sent),
      content: whole(content),
    }));

/** Null forgets them. Says whether the browser took the change. */
export function keepUnsaved(deck: string, unsaved: Unsaved | null, tab = TAB): boolean {
  const others = entries().filter((entry) => entry.deck !== deck || entry.tab !== tab);
  const all = unsaved ? [...others, { ...unsaved, deck, tab }] : others;
  return save("localStorage", "unsaved", { entries: all.slice(-MOST_ENTRIES) });
}
