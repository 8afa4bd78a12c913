/** What the big screen's buttons and keys both do. */

import { act, callNext, configure, here } from "../../../net/actions";
import { deckSize } from "../../../state/board";
import { inRound, isPicked } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { PickDialog } from "../picking/PickDialog";
import { openHostDialog } from "../tools/HostDialog";

/** Nobody in a class or an audience is waited for: whoever is in the room gets a card. */
export function start(room: Room) {
  return act("startGame", { ...here(room), force: true });
}

export function nextRound(room: Room) {
  return act("restartGame", here(room));
}

export function canCall(room: Room): boolean {
  return inRound(room) && room.tie === null && room.calledIcons.length < deckSize(room);
}

/** The open clue's answer, or else the next card. */
export function advance(room: Room) {
  if (room.clue) return act("showAnswer", { ...here(room), number: room.clue.number });
  if (isPicked(room)) return openHostDialog(PickDialog);
  return canCall(room) && callNext(room);
}

export function togglePause(room: Room) {
  return inRound(room) && act(room.phase === "paused" ? "resumeGame" : "pauseGame", here(room));
}

export function toggleLock(room: Room) {
  return configure(room, { locked: !room.settings.locked });
}
