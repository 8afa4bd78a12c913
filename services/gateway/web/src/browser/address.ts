/**
 * What the address says. `#code=CODE` takes a seat. `#watch=CODE` only watches: with `&key=KEY` as one of
 * the host's screens, and with `&mod=KEY` as a moderator. Any other first field names a route.
 */

import { computed } from "@preact/signals";
import { hash, pushHash, replaceHash } from "./history";

/** Goes to an address of this page, such as `studio` or `deck=ID`. Back returns from it. */
export const goTo = pushHash;
/** Changes the address, and adds no step to the history. */
export const replaceAddress = replaceHash;

/** A room to be in, and how. */
export interface Destination {
  code: string;
  watch?: { key?: string | undefined; moderatorKey?: string | undefined } | undefined;
  /** The tab shows the room to an audience, so it must never fall back to the menu. */
  projected?: boolean | undefined;
  /** Known to a tab that has hosted, which goes on as a screen if the host moves to another device. */
  screenKey?: string | undefined;
}

/** What a feature's route.tsx is given. `close` returns to the menu, or to the room. */
export interface RouteProps {
  fields: URLSearchParams;
  close(): void;
}

/** The fields after the `#`. */
export const address = computed(() => new URLSearchParams(hash.value));

const WINDOW_NAME = "iconix#";

/** Opens the game in a new window. The fields go in the window's name, so no address bar ever shows the code. */
export function openWindowTo(fields: string): boolean {
  return open(location.pathname + location.search, WINDOW_NAME + fields, "width=1280,height=720") !== null;
}

export function readInvite(): Destination | null {
  const named = window.name.startsWith(WINDOW_NAME);
  const fields = new URLSearchParams(named ? window.name.slice(WINDOW_NAME.length) : location.hash.slice(1));
  if (named) window.name = "";
  const watched = fields.get("watch")?.toUpperCase();
  const watch = { key: fields.get("key") ?? undefined, moderatorKey: fields.get("mod") ?? undefined };
  if (watched) return { code: watched, watch, projected: true };
  const code = fields.get("code")?.toUpperCase();
  return code ? { code } : null;
}
