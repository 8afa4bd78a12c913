/** Who a game is for, as the settings that suit them. The host can change each afterwards. */

import type { Deck } from "../../../net/decks";
import { DEFAULT_SETTINGS } from "../../../protocol.gen";
import { ballsOf } from "../../../state/board";
import type { Room } from "../../../state/state";
import { waysToCall, withItsCompanions } from "./ways-to-call";

type Settings = Room["settings"];

const FRIENDS = {
  hostPlays: true,
  generatedNames: false,
  requireName: false,
  hideCode: false,
  pattern: ["row"],
  callSpeed: 5000,
  tieWindowMs: 0,
  places: 1,
} satisfies Partial<Settings>;

const BIG_SCREEN = { ...FRIENDS, hostPlays: false, generatedNames: true, places: 3 };

const PRESETS = {
  friends: FRIENDS,
  classroom: { ...BIG_SCREEN, pattern: ["row", "column", "diagonal"], callSpeed: 0 },
  // A crowd completes a line in a handful of calls, and some of it watches a picture that is 10 s late.
  stream: { ...BIG_SCREEN, hideCode: true, pattern: ["x"], tieWindowMs: 15000 },
} satisfies Record<string, Partial<Settings>>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** A call that pupils must work out: a picture for boards of names, or else a clue, or else a translation. */
function questionFor(deck: Deck): Partial<Settings> {
  const ways = waysToCall(deck, DEFAULT_SETTINGS);
  const callBy = deck.cards.every(({ picture }) => picture)
    ? "picture"
    : (["clue", "translation"] as const).find((way) => ways.includes(way));
  return callBy ? withItsCompanions(deck, DEFAULT_SETTINGS, { callBy }) : {};
}

/** Sums and the like: with no pictures and a clue on every card, the name alone would be the answer. */
function isAllQuestions(deck: Deck): boolean {
  return deck.cards.every(({ picture, clue, clues }) => !picture && (clue || clues));
}

/** How a deck is best called for these players. */
export function callingFor(preset: Preset, deck: Deck | null): Partial<Settings> {
  const plain = { callBy: "card", boardShows: "both", answerAfterMs: 0 } as const;
  if (deck && preset === "classroom") return { ...plain, ...questionFor(deck) };
  return deck && isAllQuestions(deck) ? { ...plain, callBy: "clue", answerAfterMs: 5000 } : plain;
}

export function settingsFor(preset: Preset, deck: Deck | null): Partial<Settings> {
  const { pattern, ...rest }: Partial<Settings> = PRESETS[preset];
  // Tickets have prizes of their own.
  const goal = ballsOf(deck) === 90 ? { places: 1 } : pattern && { pattern };
  return { ...rest, ...goal, ...callingFor(preset, deck) };
}

/** For a room that is open, and may be on show. Only their own controls uncover its code, or names once typed. */
export function changeTo(preset: Preset, room: Room, deck: Deck | null): Partial<Settings> {
  const { hideCode, generatedNames, requireName } = room.settings;
  return {
    ...settingsFor(preset, deck),
    ...(hideCode && { hideCode }),
    ...(generatedNames && room.count > 1 && { generatedNames, requireName }),
  };
}

/** A teacher may hide the code too, but calls by hand. */
export function presetOf({ hostPlays, hideCode, callSpeed, tieWindowMs }: Settings): Preset {
  if (hostPlays) return "friends";
  return (hideCode && callSpeed > 0) || tieWindowMs >= PRESETS.stream.tieWindowMs ? "stream" : "classroom";
}
