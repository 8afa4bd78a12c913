/** A mark shows at once, and is sent again, after a reload too, until the server has stored or refused it. */

import { amendSeat, savedSeat } from "../browser/seats";
import { inRound, isMarked } from "../state/selectors";
import type { Room, Tap } from "../state/state";
import { changeRoom, dispatch, listen, report, state } from "../state/store";
import { backoffMs } from "./backoff";
import { sendNow } from "./commands";

const RETRY_MS = 2000;
const WORTH_RETRYING = ["offline", "no_answer", "unavailable", "too_fast", "busy"];
/** The screen has already moved on, so these need no words. */
const OVERTAKEN = ["stale_round", "round_over"];

let taps = 0;
const inFlight = new Set<number>();
let retry: number | undefined;

export function toggleMark(row: number, col: number, board = 0): void {
  const { room } = state.peek();
  if (!room || (room.boards[board]?.[row]?.[col] ?? -1) < 0) return;
  const tap = { id: ++taps, round: room.round, board, row, col, marked: !isMarked(room, row, col, board) };
  dispatch({ type: "tapped", tap });
  void deliver(tap, room.code);
}

export function resendMarks(): void {
  const { room } = state.peek();
  for (const tap of room?.taps ?? []) {
    if (room && !inFlight.has(tap.id)) void deliver(tap, room.code);
  }
}

export function keepMarksDelivered(): void {
  listen((event, { room }, before) => {
    if (!room) return;
    if (event.type === "roomState" && !before.room) restoreUnsent(room);
    else if (room.taps !== before.room?.taps) keepUnsent(room);
    if (event.type === "roomState") resendMarks();
  });
}

function keepUnsent({ seat, code, commitment, taps }: Room): void {
  amendSeat({ id: seat?.id, code }, { unsent: taps.length > 0 ? { commitment, taps } : undefined });
}

function restoreUnsent(room: Room): void {
  const unsent = savedSeat({ id: room.seat?.id, code: room.code })?.unsent;
  if (!inRound(room) || unsent?.commitment !== room.commitment || !Array.isArray(unsent.taps)) return;
  changeRoom({ taps: (unsent.taps as Tap[]).map((tap) => ({ ...tap, id: ++taps })) });
}

async function deliver(tap: Tap, code: string): Promise<void> {
  const { id, round, board, row, col, marked } = tap;
  inFlight.add(id);
  const answer = await sendNow("markNumber", {
    code,
    round,
    row,
    col,
    toggle: marked,
    ...(board > 0 && { board }),
  });
  inFlight.delete(id);
  if (!answer.ok && WORTH_RETRYING.includes(answer.reason)) {
    clearTimeout(retry);
    retry = window.setTimeout(resendMarks, backoffMs(0, answer.retryAfterMs ?? RETRY_MS));
    return;
  }
  dispatch({ type: "tapAnswered", tap, stored: answer.ok });
  if (!answer.ok && !OVERTAKEN.includes(answer.reason)) report(answer);
}
