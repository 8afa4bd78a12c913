/** What a deck allows a call to show first, and the settings that go with each choice. */

import { language } from "../../../i18n/format";
import { clueOf, type Deck, nameOf } from "../../../net/decks";
import { callLanguageOf, callLanguages } from "../../../net/languages";
import type { Room } from "../../../state/state";

type Settings = Room["settings"];
export type CallBy = Settings["callBy"];

export function waysToCall(deck: Deck, { cardLanguage }: Settings): CallBy[] {
  const allowed: Record<CallBy, boolean> = {
    card: true,
    clue: deck.cards.some(({ clue, clues }) => clue || clues),
    translation: callLanguages(deck, cardLanguage).length > 0,
    picture: deck.cards.some(({ picture }) => picture),
  };
  return (Object.keys(allowed) as CallBy[]).filter((way) => allowed[way]);
}

/** How many cards lack what the room calls by, and so are called by something else. */
export function lackingCount(deck: Deck, settings: Settings): number {
  const callLanguage = callLanguageOf(deck, settings);
  const has: Record<CallBy, (icon: number) => unknown> = {
    card: () => true,
    clue: (icon) => clueOf(deck, icon),
    translation: (icon) => callLanguage && nameOf(deck, icon, callLanguage).lang === callLanguage,
    picture: (icon) => deck.cards[icon]?.picture,
  };
  return deck.cards.filter((_, icon) => !has[settings.callBy](icon)).length;
}

/** `change`, with whatever else must change so that no board shows the very thing that is called. */
export function withItsCompanions(deck: Deck, now: Settings, change: Partial<Settings>): Partial<Settings> {
  const { callBy, callLanguage, cardLanguage } = { ...now, ...change };
  const all = { ...change };
  if (change.callBy === "picture") all.boardShows = "names";
  else if (change.callBy && now.callBy === "picture" && now.boardShows === "names") all.boardShows = "both";
  const possible = callLanguages(deck, cardLanguage);
  if (callBy === "translation" && !possible.includes(callLanguage)) {
    all.callLanguage = possible.find((tag) => tag === language.value) ?? possible[0] ?? "";
  }
  return all;
}
