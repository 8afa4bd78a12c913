/** What the buttons do. Every command here is in a form that is safe to repeat. */

import { prefer } from "../browser/preferences";
import { amendSeat, forgetRoom } from "../browser/seats";
import type { RoomSettings } from "../protocol.gen";
import { hasBingo } from "../state/selectors";
import type { Room } from "../state/state";
import { clearProblem, dispatch, report, state } from "../state/store";
import { send, sendNow, settled, untilSettled } from "./commands";
import type { Answer, Command, Fields } from "./connection";
import { resendMarks } from "./marks";
import { giveName } from "./names";
import { startOver } from "./session";

export { createGame } from "./entry";

const CLAIM_WAITS_MS = 120_000;

/** Sends a command, and shows its refusal in the player's language. */
export async function act<Name extends Command>(name: Name, fields: Fields<Name>): Promise<Answer<Name>> {
  const earlier = state.peek().problem;
  const answer = await send(name, fields);
  if (answer.ok) clearProblem(earlier);
  // A stale round means that a second tap or another screen got there first.
  else if (answer.reason !== "stale_round") report(answer);
  return answer;
}

/** Pins a command to the room and round that the player was looking at. */
export function here({ code, round }: Room): { code: string; round: number } {
  return { code, round };
}

export async function rename(name: string): Promise<boolean> {
  const answer = await act("setName", { name, askHost: true });
  if (answer.ok) {
    if (state.peek().room) giveName(name);
    else prefer({ name: name.trim() });
    dispatch({ type: "renamed", name: answer.name });
  }
  return answer.ok;
}

export function configure(room: Room, settings: Partial<RoomSettings>) {
  return act("configureRoom", { code: room.code, ...settings });
}

export function callNext(room: Room) {
  const number = (room.clue?.number ?? room.calledIcons.length) + 1;
  // `hold` leaves time to check a paper board after the last one is called by hand.
  return act("callNext", { ...here(room), number, hold: true });
}

/** A claim made with no connection says so, and goes as soon as there is one. */
export async function claim(room: Room): Promise<void> {
  if (!settled.peek()) {
    report({ reason: "claim_waits" });
    await untilSettled(CLAIM_WAITS_MS);
  }
  // The server judges the marks that it has, and takes one socket's commands in order.
  resendMarks();
  const { stage } = room.goal;
  const earlier = state.peek().problem;
  const answer = await send("callBingo", { ...here(room), stage });
  if (answer.ok) {
    clearProblem(earlier);
    dispatch({ type: "claimed", data: { round: room.round, stage, place: answer.place } });
  } else if (wasBeaten(room, answer.reason)) {
    if (hasBingo(room)) report({ reason: "beaten" });
  } else if (answer.reason !== "stale_round") {
    report(answer);
  }
}

/** Whether the prize had just gone. If another follows it, the server has judged the claim by that one. */
function wasBeaten(room: Room, reason: string): boolean {
  const { stage, stages } = room.goal;
  const unsent = state.peek().room?.taps.length;
  const judged = reason === "no_pattern" || reason === "not_called";
  return reason === "round_over" || (judged && stage < stages && hasBingo(room) && !unsent);
}

export async function leave(): Promise<void> {
  const { room } = state.peek();
  if (!room) return;
  const { code, seat, isHost } = room;
  // A host who is not heard would leave everyone waiting, so they stay, and are told. Anyone else may just go.
  const answer = await (isHost ? act : sendNow)("leaveGame", seat ? { code } : {});
  if (answer.ok) {
    if (isHost && !room.saved) forgetRoom(code);
    else amendSeat({ id: seat?.id, code }, { declined: true });
    dispatch({ type: "left", exitReason: null });
  } else if (!isHost) {
    startOver();
  }
}
