/** What this page knows of a gateway of another release. */

import { computed, signal } from "@preact/signals";
import {
  type BoardShows,
  type CallBy,
  DEFAULT_SETTINGS,
  PATTERNS,
  PATTERNS_BY_SIZE,
  type RoomSettings,
} from "../protocol.gen";
import { on, state } from "../state/store";

/** The hash in the name of this page's script, as the gateway's site.py reads it. The dev server's has none. */
export const BUILD = /\.([\w-]{8})\.js$/.exec(import.meta.url)?.[1];

/** The default settings of the gateway's release, if that is not this page's. */
export const otherRelease = signal<RoomSettings | null>(null);

export function followRelease(): void {
  on("welcome", (welcome) => {
    otherRelease.value = welcome.otherRelease ?? null;
  });
}

const WAYS_TO_CALL: Record<CallBy, true> = { card: true, clue: true, translation: true, picture: true };
const FACES: Record<BoardShows, true> = { both: true, names: true, pictures: true };

/** A setting that this page has never heard of is harmless while it is at its default. */
function canShow(settings: RoomSettings, defaults: RoomSettings): boolean {
  const names = Object.keys(settings) as (keyof RoomSettings)[];
  const untouched = (name: keyof RoomSettings) =>
    JSON.stringify(settings[name]) === JSON.stringify(defaults[name]);
  return (
    names.every((name) => name in DEFAULT_SETTINGS || untouched(name)) &&
    [...settings.pattern, ...settings.stages.flat()].every((pattern) => pattern in PATTERNS) &&
    settings.boardSize in PATTERNS_BY_SIZE &&
    settings.callBy in WAYS_TO_CALL &&
    settings.boardShows in FACES
  );
}

export const roomNeedsNewerPage = computed(() => {
  const defaults = otherRelease.value;
  const room = defaults && state.value.room;
  return Boolean(defaults && room && !canShow(room.settings, defaults));
});
