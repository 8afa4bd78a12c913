/** When an error on show has stopped being true. */

import { hasBingo, hasEarlyMark, inRound } from "./selectors";
import type { Room, State } from "./state";

const inRoom = (test: (room: Room) => boolean) => (state: State) => state.room !== null && test(state.room);
const reconnected = (now: State, before: State) =>
  now.connection === "online" && before.connection !== "online";

const PUT_RIGHT: Partial<Record<string, (now: State, before: State) => boolean>> = {
  offline: reconnected,
  claim_waits: reconnected,
  unavailable: (now, before) => now.serviceUp && !before.serviceUp,
  not_ready: inRoom((room) => room.waitingCount === 0),
  tie_open: inRoom((room) => room.tie === null),
  not_host: inRoom((room) => room.isHost),
  no_pattern: inRoom(hasBingo),
  not_called: inRoom((room) => hasBingo(room) || !hasEarlyMark(room)),
};

function screenOf({ room }: State): string {
  return room ? `${room.code} ${room.round} ${inRound(room) || room.phase}` : "";
}

export function isPutRight(now: State, before: State): boolean {
  const reason = now.problem?.reason ?? "";
  // A complaint about the last screen would only confuse on the next, unless it says why this one came.
  if (screenOf(now) !== screenOf(before))
    return reason !== "already_in_room" && !(reason === "beaten" && now.room?.phase === "over");
  return PUT_RIGHT[reason]?.(now, before) ?? false;
}
