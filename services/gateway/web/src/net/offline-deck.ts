/** Puts a deck where the service worker looks when there is no connection. It keeps one deck for each use. */

import { backend } from "../browser/backend";
import { installServiceWorker } from "../browser/offline";
import type { Deck } from "./decks";

/** Resolves to whether the page and the deck will both open offline. */
export async function keepOffline(use: "calling" | "practice", deck: Deck): Promise<boolean> {
  if (!(await installServiceWorker())) return false;
  const pictures = deck.cards.flatMap(({ picture }) => picture ?? []);
  const editions = [deck.version, encodeURIComponent(deck.id)].map((name) => `/decks/${name}/deck.json`);
  const paths = ["/decks/index.json", ...editions, ...pictures];
  const wanted = new Set(paths.map((path) => backend + path));
  try {
    const cache = await caches.open(`iconix-deck ${use === "calling" ? "" : `${use} `}${backend}/`);
    const held = (await cache.keys()).map(({ url }) => url);
    // The list of decks changes, so it is fetched again whenever anything else is.
    if ([...wanted].some((url) => !held.includes(url))) await cache.addAll([...wanted]);
    await Promise.all(held.filter((url) => !wanted.has(url)).map((url) => cache.delete(url)));
    return true;
  } catch (error) {
    console.warn("The deck could not be kept for offline use.", error);
    return false;
  }
}
