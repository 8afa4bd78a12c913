/** Decks, fetched from the gateway when a component first asks for one. */

import { computed, type Signal, signal } from "@preact/signals";
import { backend } from "../browser/backend";
import { t } from "../i18n";
import { language } from "../i18n/format";
import { state } from "../state/store";
import { allClues, type Clue, type Draw, drawn } from "./clues";

type Translations = Partial<Record<string, string>>;

interface Edition {
  id: string;
  version: string;
  title: string;
  titles: Translations;
  builtIn: boolean;
  artists: string[];
}

export type CoverCard = Pick<DeckCard, "name" | "picture" | "crop">;

export interface DeckSummary extends Edition {
  previews: string[];
  /** The rest are missing from the list of a gateway of the first release. */
  size?: number;
  /** Whether every card has a picture. */
  pictures?: boolean;
  clues?: boolean;
  languages?: string[];
  topics?: string[];
  featured?: boolean;
  cover?: CoverCard[];
}

/** Which part of a picture fills its card, in percents. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

export interface DeckCard {
  name: string;
  names: Translations;
  artist: string | null;
  picture: string | null;
  clue?: string;
  clues?: Translations;
  moreClues?: Clue[];
  link?: string;
  crop?: Crop;
}

export interface Deck extends Edition {
  licence: string | null;
  bean: string | null;
  cards: DeckCard[];
  /** Of each card's `name` and `clue`, where the deck's maker said. */
  language?: string;
  /** Made in the studio. */
  unlisted?: true;
  topics?: string[];
  /** The cards that stand for it on the shelf. */
  cover?: number[];
}

const RETRY_MS = 3000;
const decks = new Map<string, Signal<Deck | null>>();

export const deckList = signal<DeckSummary[]>([]);
/** True while a deck that the screen needs has failed to load. It is being asked for again. */
export const deckTrouble = signal(false);

async function fetchJson<Body>(path: string): Promise<Body | null> {
  try {
    const response = await fetch(backend + path);
    return response.ok ? await response.json() : null;
  } catch (error) {
    console.warn("A deck did not load.", error);
    return null;
  }
}

/** One try for an edition, or by its id for a deck as it is now. Null if it is gone or cannot be had. */
export function fetchDeck(versionOrId: string): Promise<Deck | null> {
  return fetchJson(`/decks/${encodeURIComponent(versionOrId)}/deck.json`);
}

export async function refreshDeckList(): Promise<void> {
  const index = await fetchJson<{ decks: DeckSummary[] }>("/decks/index.json");
  if (index) deckList.value = index.decks;
}

/** The deck, or null until it has come. A component that calls this is drawn again when it does. */
export function deckOf({ version }: { version: string }): Deck | null {
  let deck = decks.get(version);
  if (!deck) {
    deck = signal(null);
    decks.set(version, deck);
    void load(version, deck);
  }
  return deck.value;
}

async function load(version: string, deck: Signal<Deck | null>): Promise<void> {
  const loaded = await fetchDeck(version);
  deck.value = loaded;
  deckTrouble.value = loaded === null;
  if (!loaded) setTimeout(load, RETRY_MS, version, deck);
}

let warmed: HTMLImageElement[] = [];

/** Fetches each picture by itself, ahead of its call, which then shows at once. */
export function warmPictures(paths: (string | null)[]): void {
  warmed = paths.flatMap((path) =>
    path ? [Object.assign(new Image(), { fetchPriority: "low", src: pictureUrl(path) })] : [],
  );
  for (const image of warmed) image.decoding = "async";
}

export function pictureUrl(path: string): string {
  return backend + path;
}

interface Naming {
  deck: string;
  cardLanguage?: string;
  callBy?: string;
}

const roomNaming = computed<Naming | undefined>(() => state.value.room?.settings);

/**
 * The language that cards are named in, or "" for the deck's own names. The host's choice comes first. A deck
 * that states its language keeps it on every device, so that a family sees the same names. So does one that is
 * called in translation, or a reader of that language would find the answers on their board.
 */
export function nameLanguage(deck: Deck | null): string {
  const { cardLanguage, callBy } = roomNaming.value ?? {};
  return cardLanguage || (deck?.language || callBy === "translation" ? "" : language.value);
}

/** Some of a card's words, and their language where it is known. */
export interface Wording {
  text: string;
  lang: string | undefined;
}

export function nameOf(deck: Deck | null, icon: number, wanted = nameLanguage(deck)): Wording {
  const card = deck?.cards[icon];
  if (!card) return { text: t().common.cardNumber(icon + 1), lang: language.value };
  const translated = card.names[wanted];
  return translated ? { text: translated, lang: wanted } : { text: card.name, lang: deck.language };
}

/** A clue has to be understood, so it follows the reader unless the host chose the cards' language. */
function worded(deck: Deck | null, { clue, clues }: Clue): Wording | null {
  const wanted = roomNaming.value?.cardLanguage || language.value;
  const translated = clues[wanted];
  if (translated) return { text: translated, lang: wanted };
  return clue ? { text: clue, lang: deck?.language } : null;
}

/** Every clue of a card that the reader can be given. */
export function cluesOf(deck: Deck | null, icon: number): Wording[] {
  return allClues(deck?.cards[icon] ?? {}).flatMap((clue) => worded(deck, clue) ?? []);
}

/** The clue that a round has drawn for the card; with no round, its first. A room is a `Draw`. */
export function clueOf(deck: Deck | null, icon: number, draw?: Draw): Wording | null {
  const all = allClues(deck?.cards[icon] ?? {});
  const clue = draw && all[drawn(draw, icon, all.length)];
  return (clue && worded(deck, clue)) ?? cluesOf(deck, icon)[0] ?? null;
}

export function cardName(deck: Deck | null, icon: number): string {
  return nameOf(deck, icon).text;
}

export function deckTitle(deck: Edition): string {
  return deck.titles[language.value] ?? (deck.title || t().common.untitled);
}
