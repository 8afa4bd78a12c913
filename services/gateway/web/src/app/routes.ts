/** Which feature the address opens: `#NAME` or `#NAME=…` shows features/GROUP/NAME/route.tsx, over the menu or a room. */

import { computed, effect } from "@preact/signals";
import type { ComponentType } from "preact";
import { address, type RouteProps } from "../browser/address";
import { hash, replaceHash } from "../browser/history";
import { state } from "../state/store";
import { lazy } from "../ui/lazy";

const modules = import.meta.glob<ComponentType<RouteProps>>("../features/*/*/route.tsx", {
  import: "default",
});
const routes = new Map(Object.entries(modules).map(([path, load]) => [path.split("/").at(-2), lazy(load)]));

// Links to a deck's gallery have been shared, and its page now shows the cards.
const deckPage = routes.get("deck");
if (deckPage) routes.set("gallery", deckPage);

export const route = computed(() => routes.get([...address.value.keys()][0]));

/** Inside a room the address is its invite, unless the code is hidden. A screen's key never stays in view. */
const roomAddress = computed(() => {
  const { room, entering } = state.value;
  if (!room) return entering ? null : "";
  return room.settings.hideCode ? "" : `${room.seat ? "code" : "watch"}=${room.code}`;
});

export function keepAddressTrue(): void {
  effect(() => {
    const wanted = route.value ? null : roomAddress.value;
    if (wanted !== null && wanted !== hash.value) replaceHash(wanted);
  });
}
