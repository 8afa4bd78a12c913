// Not `crypto.subtle`: browsers withhold it on plain http, which is how a classroom's own server is reached.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Proof } from "../../../protocol.gen";
import type { RoundRecord } from "./record";

export type Fault = "wrong_hash" | "wrong_deck" | "wrong_calls";
/** `late`: the commitment came mid-round. `unseen`: it came with the proof, and so proves nothing. */
export type Verdict = "fair" | "late" | "unseen" | "picked" | Fault;

export function sealedText({ salt, order }: Proof): string {
  return `${salt}:${order.join(",")}`;
}

/** It never reads `proof.commitment`, which a dishonest server would make to fit. */
export function judge(record: RoundRecord, proof: Proof, deckSize: number): Verdict {
  // Only a round that was seen to be picked, or not seen at all: a server cannot say so afterwards.
  if (proof.picked && (record.picked || record.sealedAt === null)) return "picked";
  const { order } = proof;
  if (bytesToHex(sha256(utf8ToBytes(sealedText(proof)))) !== record.commitment) return "wrong_hash";
  const sorted = [...order].sort((a, b) => a - b);
  if (sorted.length !== deckSize || sorted.some((icon, index) => icon !== index)) return "wrong_deck";
  if (record.contradicted || record.calls.some((icon, index) => icon !== order[index])) return "wrong_calls";
  if (record.sealedAt === null) return "unseen";
  return record.sealedAt === 0 ? "fair" : "late";
}

export function isFault(verdict: Verdict): verdict is Fault {
  return verdict.startsWith("wrong_");
}
