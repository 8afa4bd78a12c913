/**
 * Joins two sets of changes to one deck, field by field. Where both changed the same thing, `winner` says
 * whose change stands, and the clash is listed so that a person can be asked.
 */

import type { Content, Draft } from "../../deck-tools/types";

export type Side = "mine" | "theirs";

export interface Clash {
  /** The card's name, or null for the deck as a whole. */
  card: string | null;
  /** A field's name, `order`, or `card` where one side deleted what the other changed. */
  field: string;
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

export function merge(base: Content, mine: Content, theirs: Content, winner: Side) {
  const clashes: Clash[] = [];

  function pick<Value>(card: string | null, field: string, was: Value, my: Value, their: Value): Value {
    if (same(my, was)) return their;
    if (same(their, was) || same(my, their)) return my;
    clashes.push({ card, field, mine: my, theirs: their });
    return winner === "mine" ? my : their;
  }

  function fields<Whole extends object>(card: string | null, was: Whole, my: Whole, their: Whole): Whole {
    const merged = { ...their };
    for (const key in their) merged[key] = pick(card, key, was[key], my[key], their[key]);
    return merged;
  }

  const byId = ({ cards }: Content) => new Map(cards.map((card) => [card.id, card]));
  const [before, here, there] = [byId(base), byId(mine), byId(theirs)];

  function card(id: string): Draft | undefined {
    const [was, my, their] = [before.get(id), here.get(id), there.get(id)];
    const name = (was ?? my)?.name ?? "";
    return was && my && their ? fields(name, was, my, their) : pick(name, "card", was, my, their);
  }

  const kept = (cards: Map<string, Draft>) =>
    [...cards.keys()].filter((id) => before.has(id) && here.has(id) && there.has(id));
  const order = pick(null, "order", kept(before), kept(here), kept(there));
  const [first, second] = same(order, kept(there)) ? [there, here] : [here, there];
  const cards = withMissing([...first.keys()], [...second.keys()]).flatMap((id) => card(id) ?? []);

  const details = (content: Content): Content => ({ ...content, cards: [] });
  return { content: { ...fields(null, details(base), details(mine), details(theirs)), cards }, clashes };
}
