/** Marks called cards for a player who has asked for that, where the host allows it. The claim stays theirs. */

import { effect } from "@preact/signals";
import { preferences } from "../../../browser/preferences";
import { toggleMark } from "../../../net/marks";
import { inRound, isMarked } from "../../../state/selectors";
import { state } from "../../../state/store";

export function startMarking(): void {
  // Each cell is tried once a deal, so a bean that the player lifts, or the server refuses, stays off.
  let deal: string | null = null;
  const tried = new Set<string>();
  function markCalled(): void {
    const { room } = state.peek();
    if (!room || !inRound(room)) return;
    if (deal !== room.commitment) tried.clear();
    deal = room.commitment;
    for (const [board, rows] of room.boards.entries()) {
      for (const [row, line] of rows.entries()) {
        for (const [col, icon] of line.entries()) {
          if (!room.calledIcons.includes(icon) || tried.has(`${board} ${icon}`)) continue;
          tried.add(`${board} ${icon}`);
          if (!isMarked(room, row, col, board)) toggleMark(row, col, board);
        }
      }
    }
  }
  effect(() => {
    if (preferences.value.autoMarks && state.value.room?.settings.autoMarks) queueMicrotask(markCalled);
  });
}
