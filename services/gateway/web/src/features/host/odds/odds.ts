/**
 * How many calls a round lasts, worked out exactly for players who claim as soon as they can.
 *
 * Whatever the order of the calls, each card is a random draw from the deck. So the cards complete their
 * patterns independently, and all by the same odds.
 */
import type { Pattern } from "../../../protocol.gen";
import { patternsFor } from "../../../state/board";
import { type Board, logChoose, stillPlaying } from "./one-board";

export interface Game extends Board {
  players: number;
  /** How many each player has. A player takes one place, with whichever completes first. */
  boards: number;
  places: number;
  /** Whether the players who complete on one call share a place. */
  ties: boolean;
}

export interface Length {
  /** The median. */
  typical: number;
  /** At least eight rounds in ten end from `shortest` to `longest`. */
  shortest: number;
  longest: number;
}

const NEGLIGIBLE = 1e-9;
/** In calls, or for a small deck as a share of it. */
const TOO_SHORT = { calls: 12, share: 2 / 9 };
const LONG_ENOUGH = { calls: 18, share: 1 / 3 };

/** Each likely number of successes in `tries`, with its chance. */
function* binomial(tries: number, chance: number): Generator<[number, number]> {
  if (chance < 1e-15 || chance >= 1) return yield [chance >= 1 ? tries : 0, 1];
  const mean = tries * chance;
  const reach = 7 * Math.sqrt(mean * (1 - chance)) + 7;
  for (let k = Math.max(0, Math.floor(mean - reach)); k <= Math.min(tries, mean + reach); k++) {
    yield [k, Math.exp(logChoose(tries, k) + k * Math.log(chance) + (tries - k) * Math.log1p(-chance))];
  }
}

/** By the number of calls, the chance that the round is over. */
export function chanceOver(game: Game): number[] {
  const { deckSize, players, boards, places, ties } = game;
  const odds = stillPlaying(game).map((chance) => chance ** boards);
  // The rounds that go on: the chance of each `players still playing * places + places taken`.
  let open = new Map([[players * places, 1]]);
  const over = [0];
  for (let call = 1; call <= deckSize; call++) {
    const completes = 1 - (odds[call] ?? 0) / (odds[call - 1] || 1);
    const next = new Map<number, number>();
    let goesOn = 0;
    for (const [key, chance] of open) {
      if (chance < NEGLIGIBLE) continue;
      const playing = Math.floor(key / places);
      for (const [winners, share] of binomial(playing, completes)) {
        const taken = (key % places) + (ties ? Math.min(winners, 1) : winners);
        if (taken >= places || winners === playing) break;
        const after = (playing - winners) * places + taken;
        next.set(after, (next.get(after) ?? 0) + chance * share);
        goesOn += chance * share;
      }
    }
    open = next;
    over.push(1 - goesOn);
  }
  return over;
}

export function roundLength(game: Game): Length {
  const over = chanceOver(game);
  const by = (share: number) => over.findIndex((chance) => chance >= share);
  return { typical: by(0.5), shortest: by(0.1), longest: by(0.9) };
}

/** If the first win would come before most players have begun, the quickest pattern that makes a game of it. */
export function harderPattern(game: Game): { pattern: Pattern; typical: number } | null {
  const firstWin = (patterns: readonly Pattern[]) => roundLength({ ...game, patterns, places: 1 }).typical;
  const inCalls = ({ calls, share }: typeof TOO_SHORT) => Math.min(calls, share * game.deckSize);
  if (firstWin(game.patterns) >= inCalls(TOO_SHORT)) return null;
  const [best] = patternsFor(game.side)
    .map((pattern) => ({ pattern, calls: firstWin([pattern]) }))
    .filter(({ calls }) => calls >= inCalls(LONG_ENOUGH))
    .sort((a, b) => a.calls - b.calls);
  if (!best) return null;
  return { pattern: best.pattern, typical: roundLength({ ...game, patterns: [best.pattern] }).typical };
}
