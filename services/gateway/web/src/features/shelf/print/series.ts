/** How far this browser has printed each deck, so that the next print goes on from there and has no twins. */
import { load, save } from "../../../browser/storage";
import type { Deck } from "../../../net/decks";
import type { BoardKind } from "../printed/kinds";
import { fingerprint, LAST_PLACE, SEEDS, type Series } from "../printed/numbers";

export const MOST_BOARDS = 500;
const MOST_KEPT = 100;

export interface Progress extends Series {
  /** The last place that has been printed. */
  made: number;
}

const keyOf = (deck: Deck, kind: BoardKind) => `${fingerprint(deck)} ${kind.code}`;

function stored(): { key: string; seed: number; made: number }[] {
  const { series } = load("localStorage", "printed");
  const within = (value: number, bound: number) => Number.isInteger(value) && value >= 0 && value < bound;
  return Array.isArray(series)
    ? series.filter((each) => within(each?.seed, SEEDS) && within(each.made, LAST_PLACE - MOST_BOARDS))
    : [];
}

/** Where the last print stopped, or the start of a new series. */
export function progressOf(deck: Deck, kind: BoardKind): Progress {
  const key = keyOf(deck, kind);
  const { seed = Math.floor(Math.random() * SEEDS), made = 0 } =
    stored().find((each) => each.key === key) ?? {};
  return { kind, seed, made };
}

export function keepProgress(deck: Deck, { kind, seed, made }: Progress): void {
  const key = keyOf(deck, kind);
  const series = [{ key, seed, made }, ...stored().filter((each) => each.key !== key)];
  save("localStorage", "printed", { series: series.slice(0, MOST_KEPT) });
}
