/** Keeps the record of the round from the first event on, and over a reload, for verdict.ts to judge. */

import { signal } from "@preact/signals";
import { load, save } from "../../../browser/storage";
import type { Proof } from "../../../protocol.gen";
import { deckSize } from "../../../state/board";
import { listen } from "../../../state/store";
import { observe, type RoundRecord } from "./record";

export interface Evidence {
  record: RoundRecord;
  proof: Proof;
  deckSize: number;
}

export const record = signal<RoundRecord | null>(null);
/** Of the last round that was revealed. It outlives its round, because a restart reveals and deals at once. */
export const evidence = signal<Evidence | null>(null);

export function collectEvidence(): void {
  const stored = load("sessionStorage", "round") as Partial<RoundRecord>;
  if (typeof stored.commitment === "string" && Array.isArray(stored.calls))
    record.value = stored as RoundRecord;

  listen(({ type }, { room }) => {
    if (!room) return;
    const seen = observe(type === "gameStarted" ? null : record.peek(), room);
    if (!seen) return;
    if (seen !== record.peek()) save("sessionStorage", "round", seen);
    record.value = seen;
    if (room.proof && room.proof !== evidence.peek()?.proof)
      evidence.value = { record: seen, proof: room.proof, deckSize: deckSize(room) };
  });
}
