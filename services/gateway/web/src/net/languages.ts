/** The languages that a deck names its cards in, and which of them a room can call by. */

import { preferences } from "../browser/preferences";
import { type Deck, nameOf, type Wording } from "./decks";

interface Naming {
  callLanguage: string;
  cardLanguage: string;
}

/** Its own comes first, if it says which that is. */
export function knownLanguages(deck: Deck): string[] {
  const others = deck.cards.flatMap(({ names }) => Object.keys(names)).sort();
  return [...new Set(deck.language ? [deck.language, ...others] : others)];
}

/** The languages whose names are not simply those on the boards. */
export function callLanguages(deck: Deck, onBoards: string): string[] {
  const namesIn = (tag: string) => deck.cards.map((_, icon) => nameOf(deck, icon, tag).text).join();
  const tags = new Map(knownLanguages(deck).map((tag) => [namesIn(tag), tag]));
  tags.delete(namesIn(onBoards));
  return [...tags.values()];
}

/** The host's choice may have been made for another deck. If this one's boards are in it, another is taken. */
export function callLanguageOf(deck: Deck, { callLanguage, cardLanguage }: Naming): string | undefined {
  const possible = callLanguages(deck, cardLanguage);
  return possible.includes(callLanguage) ? callLanguage : possible[0];
}

/** What a card is called as in a round by translation, if it has one. */
export function translationOf(deck: Deck, icon: number, naming: Naming): Wording | null {
  const tag = callLanguageOf(deck, naming);
  const name = nameOf(deck, icon, tag);
  return tag && name.lang === tag ? name : null;
}

/** A card's name in the player's helper language, unless that is what the room calls by or the card shows. */
export function helperName(
  deck: Deck | null,
  icon: number,
  settings: Naming & { callBy: string },
): Wording | null {
  const { helper } = preferences.value;
  if (!deck || !helper || (settings.callBy === "translation" && callLanguageOf(deck, settings) === helper))
    return null;
  const name = nameOf(deck, icon, helper);
  return name.lang === helper && name.text !== nameOf(deck, icon).text ? name : null;
}
