/** The pictures of the room's deck, fetched together ahead of their calls. docs/deck-api.md gives the form. */

import { type Signal, signal } from "@preact/signals";
import { backend } from "../browser/backend";
import { type Deck, pictureUrl, warmPictures } from "./decks";

export type Size = "small" | "large";

const HEAD_BYTES = 6;
/** After this long with no byte, each picture is fetched by itself. */
const STALLED_MS = 15_000;

/** By a picture's own URL, the address to show it from. Null while it is on its way. */
const held = signal(new Map<string, Signal<string | null>>());
let fetching: { version: string; size: Size; stop: AbortController } | undefined;

/** Where to show a picture from, or null until it has come. A component that calls this is drawn again then. */
export function shownFrom(url: string): string | null {
  const source = held.value.get(url);
  return source ? source.value : url;
}

/** The cards numbered in `first` come before the rest. One deck is held at a time. */
export async function holdPictures(deck: Deck, size: Size, first: number[]): Promise<void> {
  if (fetching?.version === deck.version && (fetching.size === size || size === "small")) return;
  fetching?.stop.abort();
  const stop = new AbortController();
  fetching = { version: deck.version, size, stop };

  const named = [...deck.cards.map(({ picture }) => picture), deck.bean];
  const paths = [...new Set(named.flatMap((path) => path ?? []))];
  const sources = paths.map((path) => held.peek().get(pictureUrl(path)) ?? signal<string | null>(null));
  const before = [...held.peek().values()];
  held.value = new Map(paths.map((path, place) => [pictureUrl(path), sources[place] ?? signal(null)]));
  for (const source of before) if (!sources.includes(source)) show(source, null);

  try {
    for (const name of bundleNames(
      paths,
      size,
      first.flatMap((icon) => deck.cards[icon]?.picture ?? []),
    )) {
      for await (const [place, body] of parts(`/decks/${deck.version}/pictures-${name}.bin`, stop)) {
        show(sources[place], await addressOf(paths[place] ?? "", body));
      }
    }
  } catch (error) {
    if (fetching.stop === stop) console.warn("The deck's pictures did not come together.", error);
  }
  if (fetching.stop !== stop) return;
  const missing = paths.filter((_, place) => sources[place]?.peek() === null);
  for (const url of missing.map(pictureUrl)) show(held.peek().get(url), url);
  warmPictures(missing);
}

function show(source: Signal<string | null> | undefined, next: string | null): void {
  if (!source) return;
  const address = source.peek();
  source.value = next;
  if (address?.startsWith("blob:")) URL.revokeObjectURL(address);
}

/** Drawings are so light that one bundle, which a shared cache can keep, is the quickest for everyone. */
export function bundleNames(paths: string[], size: Size, first: string[]): string[] {
  if (paths.length === 0) return [];
  const mask = (wanted: boolean) =>
    paths.reduce(
      (sum, path, place) => (first.includes(path) === wanted ? sum | (1n << BigInt(place)) : sum),
      0n,
    );
  const split = paths.some((path) => !path.endsWith(".svg")) && mask(true) && mask(false);
  return split ? [true, false].map((wanted) => `${size}-${mask(wanted).toString(16)}`) : [size];
}

async function* parts(path: string, stop: AbortController): AsyncGenerator<[number, Blob]> {
  const watch = () => setTimeout(() => stop.abort(), STALLED_MS);
  let stalled = watch();
  try {
    const response = await fetch(backend + path, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`The gateway answered ${response.status}.`);
    const reader = response.body.getReader();
    let unread = new Uint8Array();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(stalled);
      stalled = watch();
      const joined = new Uint8Array(unread.length + read.value.length);
      joined.set(unread);
      joined.set(read.value, unread.length);
      unread = joined;
      while (unread.length >= HEAD_BYTES) {
        const head = new DataView(unread.buffer, unread.byteOffset);
        const end = HEAD_BYTES + head.getUint32(2);
        if (unread.length < end) break;
        yield [head.getUint16(0), new Blob([unread.subarray(HEAD_BYTES, end)], { type: "image/webp" })];
        unread = unread.subarray(end);
      }
    }
  } finally {
    clearTimeout(stalled);
  }
}

/** An SVG gets a `data:` address, since one opened from a `blob:` would have this page's origin. */
async function addressOf(path: string, body: Blob): Promise<string> {
  if (!path.endsWith(".svg")) return URL.createObjectURL(body);
  const text = await new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).text();
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}
