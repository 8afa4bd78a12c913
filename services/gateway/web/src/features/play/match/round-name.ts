import { t } from "../../../i18n";
import type { Room } from "../../../state/state";

/** "Round 7", or in a match "Round 2 of 3". */
export function roundName({ match, round }: Room): string {
  return match ? t().match.roundOf(match.round, match.rounds) : t().room.round(round);
}
