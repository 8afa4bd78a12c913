/** The odds of a single board, which is a random draw from the deck whatever the order of the calls. */
import type { Pattern } from "../../../protocol.gen";
import { freeCells, range, waysToWin } from "../../../state/board";

export interface Board {
  deckSize: number;
  /** The cells along one side. */
  side: number;
  patterns: readonly Pattern[];
}

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++) {
    logFactorials.push((logFactorials[next - 1] ?? 0) + Math.log(next));
  }
  return logFactorials[n] ?? 0;
}

export function logChoose(n: number, k: number): number {
  return k < 0 || k > n ? -Infinity : logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}

/**
 * By size, how many subsets of `cells` complete none of `ways`. All are bit masks.
 *
 * A 5×5 board has 16 million subsets, so it decides one cell at a time, and counts only once the many
 * beginnings that leave the same ways open.
 */
function losingSets(cells: number[], ways: number[], known = new Map<string, number[]>()): number[] {
  const [cell, ...rest] = cells;
  if (ways.includes(0)) return [];
  if (cell === undefined) return [1];
  const key = [cell, ways].join();
  const counted = known.get(key);
  if (counted) return counted;
  const spared = ways.filter((way) => !(way & cell));
  const shortened = ways.map((way) => way & ~cell);
  const [uncalled, called] = [losingSets(rest, spared, known), losingSets(rest, shortened, known)];
  const sets = range(cells.length + 1).map((size) => (uncalled[size] ?? 0) + (called[size - 1] ?? 0));
  known.set(key, sets);
  return sets;
}

/** By the number of calls, the chance that the board has not won yet. */
export function stillPlaying({ patterns, side, deckSize }: Board): number[] {
  const free = freeCells(side);
  const cells = range(side * side).flatMap((cell) => ((free >> cell) & 1 ? [] : [1 << cell]));
  const ways = patterns.flatMap((pattern) => waysToWin(pattern, side)).map((way) => way & ~free);
  const losing = losingSets(cells, ways);
  const others = deckSize - cells.length;
  return range(deckSize + 1).map((calls) =>
    losing.reduce(
      (sum, sets, size) =>
        sum + sets * Math.exp(logChoose(others, calls - size) - logChoose(deckSize, calls)),
      0,
    ),
  );
}
