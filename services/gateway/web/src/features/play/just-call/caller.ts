/** The game that this phone is calling: its deck, its clock and its voice. A reload finds it again, paused. */

import { batch, computed, effect, signal } from "@preact/signals";
import { muted, prefer, preferences } from "../../../browser/preferences";
import { load, save } from "../../../browser/storage";
import { t } from "../../../i18n";
import { language } from "../../../i18n/format";
import {
  clueOf,
  type Deck,
  deckList,
  fetchDeck,
  nameOf,
  refreshDeckList,
  type Wording,
  warmPictures,
} from "../../../net/decks";
import { DEFAULT_DECK } from "../../../net/entry";
import { keepOffline } from "../../../net/offline-deck";
import { blip } from "../../../sound/effects";
import { allowSpeech, OPENING, speak, voiceFor } from "../../../sound/voice";
import { report } from "../../../state/store";
import { announce } from "../../../ui/announce";
import {
  type Calling,
  type Choices,
  currentIcon,
  drawOf,
  isFinished,
  readCalling,
  SPEEDS,
  shuffled,
  step,
  USUAL_CHOICES,
  verseMs,
} from "./calling";

const KEY = "just-call";
const OPENING_MS = 2200;

const stored = load("localStorage", KEY);

export const calling = signal(readCalling(stored.calling));
export const choices = signal<Choices>({
  speedMs: SPEEDS.find((speed) => speed === stored.speedMs) ?? USUAL_CHOICES.speedMs,
  verseFirst: stored.verseFirst !== false,
  aloud: stored.aloud !== false,
});
/** The deck of `calling`. It is "missing" when it could not be fetched. */
export const callingDeck = signal<Deck | "missing" | null>(null);
/** Whether the calls are coming by themselves. */
export const running = signal(false);
/** Whether the game would still open with no connection. */
export const keptOffline = signal(false);

effect(() => void save("localStorage", KEY, { calling: calling.value, ...choices.value }));

/** Speaking is this mode's point, so it does not wait for the page's "Voice". It still obeys a muted page. */
export const speaks = computed(() => choices.value.aloud && !muted.value);

export function readAloud(aloud: boolean): void {
  choose({ aloud });
  if (aloud && muted.peek()) prefer({ voice: true });
}

let voiceWas = preferences.peek().voice;
// Whoever turns "Voice" on or off means this voice too.
effect(() => {
  const { voice } = preferences.value;
  if (voice !== voiceWas) choose({ aloud: voice });
  voiceWas = voice;
});

function deckNow(): Deck | null {
  const deck = callingDeck.peek();
  return deck === "missing" ? null : deck;
}

function adopt(deck: Deck, game: Calling): void {
  batch(() => {
    running.value = false;
    keptOffline.value = false;
    callingDeck.value = deck;
    calling.value = { ...game, deck: { id: deck.id, version: deck.version } };
  });
  warmPictures(deck.cards.map(({ picture }) => picture));
  void keepOffline("calling", deck).then((kept) => {
    if (deck === callingDeck.peek()) keptOffline.value = kept;
  });
}

async function newestEdition(id: string): Promise<Deck | null> {
  await refreshDeckList();
  return fetchDeck(deckList.peek().find((each) => each.id === id)?.version ?? id);
}

/** Goes on with the stored game, or shuffles a first one. */
export async function openGame(): Promise<void> {
  if (deckNow()) return;
  callingDeck.value = null;
  const game = calling.peek();
  const own = game && ((await fetchDeck(game.deck.version)) ?? (await newestEdition(game.deck.id)));
  // A game under way is not given up for a deck that may only be out of reach just now.
  const deck = own ?? (game?.called ? null : await newestEdition(DEFAULT_DECK));
  if (!deck) callingDeck.value = "missing";
  else adopt(deck, own && game.order.length === deck.cards.length ? game : shuffled(deck, deck.cards.length));
}

/** Shuffles again, with another deck if `id` is given. */
export async function newGame(id?: string): Promise<void> {
  const deck = (id === undefined && deckNow()) || (await newestEdition(id ?? DEFAULT_DECK));
  if (deck) adopt(deck, shuffled(deck, deck.cards.length));
  else report({ reason: "deck_missing", message: t().justCall.deckMissing });
}

export function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.peek(), ...change };
  if (change.speedMs === 0) pause();
}

function say({ text, lang }: Wording): void {
  if (speaks.peek()) speak(text, lang);
  // One voice at a time: a screen reader is told only what is not spoken.
  if (!speaks.peek() || !voiceFor(language.peek())) announce(text);
}

export function advance(): void {
  const [game, deck] = [calling.peek(), deckNow()];
  if (!game || !deck || isFinished(game)) return;
  const next = step(game, (icon) => choices.peek().verseFirst && clueOf(deck, icon) !== null);
  const icon = currentIcon(next) ?? 0;
  batch(() => {
    calling.value = next;
    if (isFinished(next)) pause();
  });
  if (!next.teasing) blip();
  say((next.teasing && clueOf(deck, icon, drawOf(next))) || nameOf(deck, icon));
}

/** Call it inside a gesture, which is when a browser lets a page begin to speak. */
export function resume(): void {
  const game = calling.peek();
  if (speaks.peek()) allowSpeech();
  if (game && currentIcon(game) === undefined) say(OPENING);
  running.value = true;
}

export function pause(): void {
  running.value = false;
}

/** How long the present step lasts, when the calls are running. */
export function stepMs(game: Calling): number {
  const icon = currentIcon(game);
  if (icon === undefined) return OPENING_MS;
  return game.teasing ? verseMs(clueOf(deckNow(), icon, drawOf(game))?.text ?? "") : choices.value.speedMs;
}

effect(() => {
  if (!running.value || !calling.value) return undefined;
  const timer = setTimeout(advance, stepMs(calling.value));
  return () => clearTimeout(timer);
});

// Nobody can see or hear calls that are made in a pocket.
document.addEventListener("visibilitychange", () => document.hidden && pause());
