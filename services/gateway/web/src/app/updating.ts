/** A page from another release reloads itself between rounds, or at once in a room that it cannot show. */

import { effect } from "@preact/signals";
import { hostedElsewhere } from "../browser/backend";
import { reloadOnce } from "../browser/reload";
import { followRelease, otherRelease, roomNeedsNewerPage } from "../net/release";
import { inRound } from "../state/selectors";
import { state } from "../state/store";
import { route } from "./routes";

/** Long enough to see who won. */
const CALM_MS = 4000;
/** In the middle of a deploy, or behind a stale cache, a reload can bring the same page again. */
const AGAIN_MS = 600_000;

/** A reload would interrupt no round, and lose nothing that is open or being typed. */
function idle(): boolean {
  const { room } = state.peek();
  const typing = 'input:is(:not([type]), [type="text"], [type="search"]):focus, textarea:focus';
  return (
    room !== null && !inRound(room) && !route.peek() && !document.querySelector(`dialog[open], ${typing}`)
  );
}

export function keepPageCurrent(): void {
  followRelease();
  if (hostedElsewhere) return;
  effect(() => void (roomNeedsNewerPage.value && reloadOnce()));
  effect(() => {
    if (!otherRelease.value) return;
    let idleSince = Date.now();
    const timer = setInterval(() => {
      if (!idle()) idleSince = Date.now();
      else if (Date.now() - idleSince >= CALM_MS) reloadOnce(AGAIN_MS);
    }, 1000);
    return () => clearInterval(timer);
  });
}
