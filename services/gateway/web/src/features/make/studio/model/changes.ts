/** The changes that a maker can make to a deck. Each gives a new deck. */

import { randomKey } from "../../deck-tools/random";
import type { Content, Credit, Crop, Draft } from "../../deck-tools/types";
import { isShared } from "../pictures/shared";
import { same } from "./merge";

/** Stands for the marker where a card's id could. No card may have it. */
export const BEAN = "bean";

export const EMPTY: Content = { title: "", titles: {}, licence: "", language: "", cards: [], bean: null };

export function newCard(): Draft {
  const words = { name: "", names: {}, clue: "", clues: {}, moreClues: [], artist: "", link: "" };
  return { id: randomKey(6), ...words, picture: null, crop: null };
}

export const isBlank = (card: Draft): boolean => same(card, { ...newCard(), id: card.id });

/** A card with no name is kept, but not played. */
export const playable = ({ cards }: Content): Draft[] => cards.filter(({ name }) => name.trim());

/** A deck that its maker has not named goes by its first cards, which tells it from their others. */
export function titled(content: Content, most: number): Content {
  const names = playable(content)
    .slice(0, 3)
    .map(({ name }) => name);
  if (content.title.trim() || names.length === 0) return content;
  return { ...content, title: `${[...names.join(", ")].slice(0, most - 1).join("")}…` };
}

export function changeCard(content: Content, id: string, change: Partial<Draft>): Content {
  return { ...content, cards: content.cards.map((card) => (card.id === id ? { ...card, ...change } : card)) };
}

export function removeCard(content: Content, id: string): Content {
  return { ...content, cards: content.cards.filter((card) => card.id !== id) };
}

export function moveCard(content: Content, id: string, to: number): Content {
  const { cards } = removeCard(content, id);
  cards.splice(Math.max(0, to), 0, ...content.cards.filter((card) => card.id === id));
  return { ...content, cards };
}

const NOBODY: Credit = { artist: "", link: "" };

const holderOf = (content: Content, target: string) =>
  target === BEAN ? content.bean : content.cards.find(({ id }) => id === target);

/** The credit of the picture that a card or the bean has now. A shared picture brings its own. */
export function creditOf(content: Content, target: string): Credit {
  const holder = holderOf(content, target);
  return holder?.picture && !isShared(holder.picture) ? { artist: holder.artist, link: holder.link } : NOBODY;
}

/**
 * The credit of a replaced picture goes with it. `old` is that credit as it was when the new picture was
 * chosen, so that what has been typed for the new one since then stays.
 */
export function setPicture(
  content: Content,
  target: string,
  picture: string | null,
  crop: Crop | null,
  old = creditOf(content, target),
): Content {
  const holder = holderOf(content, target);
  const kept = (key: keyof Credit) =>
    holder && (holder.picture === picture || holder[key] !== old[key]) ? holder[key] : "";
  const credit = { artist: kept("artist"), link: kept("link") };
  if (target !== BEAN) return changeCard(content, target, { picture, crop, ...credit });
  return { ...content, bean: picture ? { picture, ...credit } : null };
}
