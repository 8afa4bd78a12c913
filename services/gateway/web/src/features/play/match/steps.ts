import { displayName, t } from "../../../i18n";
import type { Score } from "../../../protocol.gen";

const STEPS = 3;
const MOST_NAMED = 3;

export interface Step {
  /** From 1. Those with equal points share a step. */
  place: number;
  points: number;
  named: Score[];
  /** Their names, and how many more share the step. */
  lines: string[];
}

/** The podium of a match. Nobody stands on it without a point. */
export function stepsOf(standings: Score[]): Step[] {
  const levels = [...new Set(standings.map(({ points }) => points))].filter(Boolean).slice(0, STEPS);
  return levels.map((points, index) => {
    const sharers = standings.filter((score) => score.points === points);
    const named = sharers.slice(0, MOST_NAMED);
    const more = sharers.length > named.length ? [t().common.andMore(sharers.length - named.length)] : [];
    return {
      place: index + 1,
      points,
      named,
      lines: [...named.map(({ name }) => displayName(name)), ...more],
    };
  });
}
