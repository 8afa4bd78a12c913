/** Asking for a report, and naming what is in it. */

import { t } from "../../../i18n";
import type { Fields } from "../../../net/connection";
import { cardName, type Deck, fetchDeck } from "../../../net/decks";
import { send } from "../../../net/session";
import type { Commands, ReportedPlayer, ReportedRound, ReportedWinner } from "../../../protocol.gen";

export type Asked = Fields<"getReport">;
export type Part = NonNullable<Asked["part"]>;

/** With the decks that were played, by version. One that the server no longer has is null. */
export type Report = Commands["getReport"]["reply"] & { decks: Map<string, Deck | null> };

const fetched = new Map<string, Deck>();

async function decksOf(rounds: ReportedRound[]): Promise<Report["decks"]> {
  const versions = [...new Set(rounds.map(({ deck }) => deck.version))];
  async function withDeck(version: string) {
    const deck = fetched.get(version) ?? (await fetchDeck(version));
    if (deck) fetched.set(version, deck);
    return [version, deck] as const;
  }
  return new Map(await Promise.all(versions.map(withDeck)));
}

export async function askForReport(asked: Asked) {
  const answer = await send("getReport", asked);
  return answer.ok ? { ...answer, decks: await decksOf(answer.rounds) } : answer;
}

/** The names of a round's cards. */
export function cardNames({ rounds, decks }: Report, round: number, icons: number[]): string {
  const version = rounds.find((each) => each.round === round)?.deck.version ?? "";
  return icons.map((icon) => cardName(decks.get(version) ?? null, icon)).join(", ");
}

export function mistakeCount({ rounds }: ReportedPlayer, kind: "missed" | "wrong"): number {
  return rounds.reduce((sum, round) => sum + round[kind].length, 0);
}

/** "Round 2, 1st place", with the prize if it was not the round's first. */
export function winWords({ round, stage, place }: ReportedWinner): string {
  return [t().room.round(round), ...(stage > 1 ? [t().room.prize(stage)] : []), t().room.place(place)].join(
    ", ",
  );
}
