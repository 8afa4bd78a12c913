/**
 * Joins two sets of changes to one deck, field by field. Where both changed the same thing, `winner` says
 * whose change stands, and the clash is listed so that a person can be asked.
 */

import type { Content, Draft, Translations } from "../../deck-tools/types";

export type Side = "mine" | "theirs";

type Three<Value> = [was: Value, my: Value, their: Value];

export interface Clash {
  /** The card's name, or null for the deck as a whole. */
  card: string | null;
  /** A field's name, `order`, or `card` where one side deleted what the other changed. */
  field: string;
  /** The language, in a field that has several. */
  language?: string;
  mine: unknown;
  theirs: unknown;
}

export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const theirs = new Map(Object.entries(other));
  const mine = Object.entries(one);
  return mine.length === theirs.size && mine.every(([key, value]) => same(value, theirs.get(key)));
}

/** `order`, with each id that only `others` has put after the one that it follows there. */
function withMissing(order: string[], others: string[]): string[] {
  const all = [...order];
  others.forEach((id, index) => {
    if (!all.includes(id)) all.splice(all.indexOf(others[index - 1] ?? "") + 1, 0, id);
  });
  return all;
}

const TRANSLATED = ["names", "clues", "titles"];

/** A credit and a crop are true of one picture only. */
const artwork = ({ picture, crop, artist, link }: Draft) => ({ picture, crop, artist, link });

export function merge(base: Content, mine: Content, theirs: Content, winner: Side) {
  const clashes: Clash[] = [];

  function pick<Value>(
    card: string | null,
    field: string,
    was: Value,
    my: Value,
    their: Value,
    language?: string,
  ): Value {
    if (same(my, was)) return their;
    if (same(their, was) || same(my, their)) return my;
    clashes.push({ card, field, ...(language && { language }), mine: my, theirs: their });
    return winner === "mine" ? my : their;
  }

  function languages(card: string | null, field: string, ...[was, my, their]: Three<Translations>) {
    const texts = Object.keys({ ...their, ...my }).map((code) => [
      code,
      pick(card, field, was[code], my[code], their[code], code),
    ]);
    return Object.fromEntries(texts.filter(([, text]) => text !== undefined));
  }

  function field(card: string | null, name: string, ...sides: Three<unknown>): unknown {
    if (TRANSLATED.includes(name)) return languages(card, name, ...(sides as Three<Translations>));
    const [was, my, their] = sides as Three<object[]>;
    // Clues have no ids, so they can be paired only while neither side has added or removed one.
    if (name === "moreClues" && was.length === my.length && was.length === their.length)
      return was.map((clue, index) => fields(card, clue, my[index] ?? clue, their[index] ?? clue));
    return pick(card, name, ...sides);
  }

  function fields<Whole extends object>(card: string | null, was: Whole, my: Whole, their: Whole): Whole {
    const merged = { ...their };
    for (const key in their) merged[key] = field(card, key, was[key], my[key], their[key]) as never;
    return merged;
  }

  const byId = ({ cards }: Content) => new Map(cards.map((card) => [card.id, card]));
  const [before, here, there] = [byId(base), byId(mine), byId(theirs)];

  function card(id: string): Draft | undefined {
    const [was, my, their] = [before.get(id), here.get(id), there.get(id)];
    const name = (was ?? my)?.name ?? "";
    if (!(was && my && their)) return pick(name, "card", was, my, their);
    const replaced = my.picture !== their.picture && (was.picture || (my.picture && their.picture));
    const art = replaced ? pick(name, "picture", artwork(was), artwork(my), artwork(their)) : {};
    return fields(name, { ...was, ...art }, { ...my, ...art }, { ...their, ...art });
  }

  const kept = (cards: Map<string, Draft>) =>
    [...cards.keys()].filter((id) => before.has(id) && here.has(id) && there.has(id));
  const order = pick(null, "order", kept(before), kept(here), kept(there));
  const [first, second] = same(order, kept(there)) ? [there, here] : [here, there];
  const cards = withMissing([...first.keys()], [...second.keys()]).flatMap((id) => card(id) ?? []);

  const details = (content: Content): Content => ({ ...content, cards: [] });
  return { content: { ...fields(null, details(base), details(mine), details(theirs)), cards }, clashes };
}
