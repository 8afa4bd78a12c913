/** Merges a list or an import into a deck, and says what that did. */

import type { Clue, Content, Draft } from "../../deck-tools/types";
import { hasOwnPicture } from "../pictures/shared";
import { newCard } from "./changes";
import { merge, same } from "./merge";

export interface Taking {
  before: Content;
  content: Content;
  added: Draft[];
  changed: { was: Draft; now: Draft }[];
  /** Cards that the deck had just as they were brought. */
  left: Draft[];
  /** How many did not fit. */
  leftOut: number;
}

const exact = (name: string) => name.normalize().trim();
export const folded = (name: string) => exact(name).toLowerCase();

/** Equal for a name and the file that is called after it: "T-Rex" and `t_rex`, "Árbol" and `arbol`. */
export const bare = (name: string) =>
  folded(name)
    .normalize("NFD")
    .replace(/(?<=\p{Script=Latin})\p{M}+|[\s_'’¡!¿?.,-]/gu, "");

const samePicture = (own: Draft, card: Draft) =>
  card.picture !== null && own.picture === card.picture && same(own.crop, card.crop);

/**
 * The ways in which a brought card is one of the deck's, surest first. Two typed names must be equal, since
 * "A" is not "a", nor "papa" "papá". A name that came from a file has lost its case, and perhaps its accents.
 */
const MATCHES: ((own: Draft, card: Draft) => boolean)[] = [
  samePicture,
  (own, card) => exact(own.name) === exact(card.name) && !(hasOwnPicture(own) && hasOwnPicture(card)),
  (own, card) => hasOwnPicture(card) && !hasOwnPicture(own) && folded(own.name) === folded(card.name),
  (own, card) => hasOwnPicture(card) && !hasOwnPicture(own) && bare(own.name) === bare(card.name),
  (own, card) =>
    hasOwnPicture(own) && !card.picture && card.name.length > 1 && folded(own.name) === folded(card.name),
];

export function cluesOf({ clue, clues, moreClues }: Draft): Clue[] {
  return [{ clue, clues }, ...moreClues].filter((each) => each.clue || Object.keys(each.clues).length > 0);
}

/** A new clue corrects the old one. Where the card has more clues than were brought, it is one more. */
function joinedClues(own: Clue[], brought: Clue[], keepClues: boolean): Clue[] {
  const [only, corrected] = [own[0], brought[0]];
  const translates = !only?.clue || !corrected?.clue || only.clue === corrected.clue;
  if (only && corrected && own.length + brought.length === 2 && (translates || !keepClues))
    return [{ clue: corrected.clue || only.clue, clues: { ...only.clues, ...corrected.clues } }];
  const fresh = brought.filter((each) => !own.some(({ clue }) => clue === each.clue));
  if (keepClues || fresh.length === 0 || brought.length < own.length) return [...own, ...fresh];
  return brought.map((each) => own.find(({ clue }) => clue === each.clue) ?? each);
}

/** What was brought stands, and what it leaves empty is kept. */
function updated(own: Draft, card: Draft): Draft {
  const [first, ...moreClues] = joinedClues(cluesOf(own), cluesOf(card), false);
  const { picture, crop } = card.picture && !hasOwnPicture(own) ? card : own;
  // An artist and a link are one credit.
  const artist = card.artist || own.artist;
  const link = card.link || (artist === own.artist || !own.artist ? own.link : "");
  return {
    ...own,
    name: own.name || card.name,
    names: { ...own.names, ...card.names },
    ...(first && { ...first, moreClues }),
    artist,
    link,
    picture,
    crop,
  };
}

/** In a deck that has a card "Bean", `bean.jpg` is its picture, and not the marker. */
function withBeanAsCard(before: Content, brought: Content): Content {
  const card = before.cards.find((each) => folded(each.name) === "bean" && !hasOwnPicture(each));
  if (!card || !brought.bean || brought.cards.some(({ name }) => folded(name) === "bean")) return brought;
  const cards = [...brought.cards, { ...newCard(), name: card.name, ...brought.bean }];
  return { ...brought, bean: null, cards };
}

/** Bringing the same thing twice changes nothing. */
export function takeIn(before: Content, given: Content, most: number): Taking {
  const brought = withBeanAsCard(before, given);
  const twins = new Map<Draft, Draft>();
  const unmatched = new Set(brought.cards);
  for (const matches of MATCHES) {
    for (const card of unmatched) {
      if (!card.name && matches !== samePicture) continue;
      const own = before.cards.find((each) => !twins.has(each) && matches(each, card));
      if (own && unmatched.delete(card)) twins.set(own, updated(own, card));
    }
  }
  const room = Math.max(0, most - before.cards.length);
  const added = [...unmatched].slice(0, room).map((card) => updated(newCard(), card));
  const pairs = [...twins].map(([was, now]) => ({ was, now }));
  const content = {
    ...before,
    title: before.title || brought.title,
    titles: { ...brought.titles, ...before.titles },
    licence: before.licence || brought.licence,
    language: before.language || brought.language,
    bean: before.bean ?? brought.bean,
    cards: [...before.cards.map((card) => twins.get(card) ?? card), ...added],
  };
  return {
    before,
    content,
    added,
    changed: pairs.filter(({ was, now }) => !same(was, now)),
    left: pairs.filter(({ was, now }) => same(was, now)).map(({ was }) => was),
    leftOut: unmatched.size - added.length,
  };
}

/** The deck as it is now, less what was taken in. Other changes since then stay. */
export const takenBack = (now: Content, takings: Taking[]): Content =>
  takings.reduceRight((deck, { before, content }) => merge(content, before, deck, "mine").content, now);

export const lostAClue = ({ was, now }: Taking["changed"][number]): boolean =>
  cluesOf(was).some(({ clue }) => clue && !cluesOf(now).some((each) => each.clue === clue));

/** Gives back the clues that were corrected, beside the new ones. */
export function withBothClues(now: Content, takings: Taking[]): Content {
  const old = new Map(takings.flatMap(({ changed }) => changed).map(({ was }) => [was.id, was]));
  const cards = now.cards.map((card) => {
    const [first, ...moreClues] = joinedClues(cluesOf(old.get(card.id) ?? card), cluesOf(card), true);
    return old.has(card.id) && first ? { ...card, ...first, moreClues } : card;
  });
  return { ...now, cards };
}
