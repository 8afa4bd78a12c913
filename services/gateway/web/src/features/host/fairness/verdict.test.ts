import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import type { Phase, Proof } from "../../../protocol.gen";
import { observe, type RoundRecord } from "./record";
import { judge } from "./verdict";

const ORDER = Array.from({ length: 54 }, (_, call) => (call * 7 + 3) % 54);

function seal(order: number[], salt = "salt"): Proof {
  const commitment = createHash("sha256")
    .update(`${salt}:${order.join(",")}`)
    .digest("hex");
  return { round: 1, salt, order, commitment };
}

function swapped(first: number): number[] {
  return ORDER.map(
    (icon, call) => ORDER[call === first ? first + 1 : call === first + 1 ? first : call] ?? icon,
  );
}

const HONEST = seal(ORDER);

/** The record of a tab that saw these states of the room, one after another. */
function seeing(...views: { calls: number[]; commitment?: string; phase?: Phase }[]): RoundRecord {
  let record: RoundRecord | null = null;
  for (const { calls, commitment = HONEST.commitment, phase = "playing" } of views) {
    record = observe(record, { code: "BCDFGH", round: 1, phase, commitment, calledIcons: calls });
  }
  return record as RoundRecord;
}

const start = { calls: [] };
const ten = { calls: ORDER.slice(0, 10) };

test("an honest round is fair", () => {
  expect(judge(seeing(start, ten), HONEST, ORDER.length)).toBe("fair");
});

test("a changed salt or order fails, even in calls that were never made and with a commitment to fit", () => {
  expect(judge(seeing(start, ten), seal(ORDER, "pepper"), ORDER.length)).toBe("wrong_hash");
  expect(judge(seeing(start, ten), seal(swapped(40)), ORDER.length)).toBe("wrong_hash");
});

test("calls that leave the sealed order fail", () => {
  expect(judge(seeing(start, { calls: swapped(8).slice(0, 9) }), HONEST, ORDER.length)).toBe("wrong_calls");
});

test("a sealed order that repeats or drops a card fails", () => {
  for (const order of [[...ORDER.slice(0, 53), 3], ORDER.slice(0, 53)]) {
    const proof = seal(order);
    expect(judge(seeing({ ...start, commitment: proof.commitment }), proof, ORDER.length)).toBe("wrong_deck");
  }
});

test("a snapshot can replace neither the commitment nor the calls that were seen", () => {
  const other = seal(swapped(40));
  expect(judge(seeing(start, { ...ten, commitment: other.commitment }), other, ORDER.length)).toBe(
    "wrong_hash",
  );
  const wrong = { calls: swapped(2).slice(0, 10) };
  expect(judge(seeing(start, wrong, ten), HONEST, ORDER.length)).toBe("wrong_calls");
  expect(judge(seeing(start, ten, wrong), HONEST, ORDER.length)).toBe("wrong_calls");
});

test("a server that lost its last call and makes it again is still fair", () => {
  expect(judge(seeing(start, ten, { calls: ORDER.slice(0, 9) }, ten), HONEST, ORDER.length)).toBe("fair");
});

test("a latecomer vouches only for what it could see", () => {
  expect(judge(seeing(ten), HONEST, ORDER.length)).toBe("late");
  expect(judge(seeing({ ...ten, phase: "over" }), HONEST, ORDER.length)).toBe("unseen");
});

test("a saved game's next session has a round 1 of its own, even for a tab that missed its start", () => {
  const other = seal(swapped(40));
  const inSession = (session: number, commitment: string) => ({
    code: "BCDFGH",
    round: 1,
    phase: "playing" as const,
    commitment,
    calledIcons: [],
    saved: { title: "", logo: null, startsAt: null, session, isOwner: false },
  });
  const savedMidRound = observe(seeing(start, ten), inSession(1, other.commitment));
  expect(savedMidRound?.commitment).toBe(HONEST.commitment);
  expect(observe(savedMidRound, inSession(2, other.commitment))?.commitment).toBe(other.commitment);
});
