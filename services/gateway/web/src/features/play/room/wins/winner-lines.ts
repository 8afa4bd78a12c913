import { isolate, t } from "../../../../i18n";
import { listOf } from "../../../../i18n/format";
import type { Pattern, Winner } from "../../../../protocol.gen";
import { state } from "../../../../state/store";
import { patternRule } from "../../../../ui/Patterns";

const MOST_NAMED = 3;

export function winnerName({ name, paper }: Winner): string {
  return paper ? t().room.paperBoard(name) : isolate(name);
}

/** "Ana won with: Row 1" */
export function winnerLine(winner: Winner): string {
  return t().room.wonWith(winnerName(winner), winNames(winner.wins));
}

/** The winners in groups that share a place of a stage, in the order won. */
export function sharing(winners: Winner[]): Winner[][] {
  const prize = ({ stage = 1, place }: Winner) => `${stage} ${place}`;
  return [...new Set(winners.map(prize))].map((key) => winners.filter((winner) => prize(winner) === key));
}

/** "Ana, Luis, Eva and 15 more", for the listed winners of one place. */
export function namesOf(sharers: Winner[]): string {
  const names = sharers.slice(0, MOST_NAMED).map(winnerName);
  const rest = Math.max(sharers.length, sharers[0]?.sharedBy ?? 0) - names.length;
  return rest > 0 ? `${names.join(", ")} ${t().common.andMore(rest)}` : listOf(names);
}

/** "2nd place", or in a round of several stages "Prize 1" or "Prize 1, 2nd place". */
export function prizeName({ stage = 1, place }: Winner): string {
  const { room } = state.value;
  if ((room?.goal.stages ?? 1) === 1) return t().room.place(place);
  return room?.settings.places === 1 && place === 1
    ? t().room.prize(stage)
    : `${t().room.prize(stage)}, ${t().room.place(place)}`;
}

/** "2nd place: Ana and Luis" */
export function placeLine(sharers: Winner[]): string {
  return sharers[0] ? `${prizeName(sharers[0])}${t().common.colon}${namesOf(sharers)}` : "";
}

/** "Any row · Any column" */
export function goalLine(patterns: Pattern[]): string {
  return patterns.map((pattern) => patternRule(pattern)).join(" · ");
}

/** The wire names a win in English, as "Row 1" or "Full Board". */
export function winNames(wins: string[]): string {
  const names: Partial<Record<string, string>> = t().room.wins;
  return wins.map((win) => win.replace(/^\D*[^\d ]/, (kind) => names[kind] ?? kind)).join(", ");
}
