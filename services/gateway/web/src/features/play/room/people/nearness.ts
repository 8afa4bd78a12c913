/** How many cards a player lacks, and telling the room when that falls. */
import { here } from "../../../../net/actions";
import { send } from "../../../../net/session";
import { FREE, type Pattern } from "../../../../protocol.gen";
import { freeCells, range, waysToWin } from "../../../../state/board";
import { inRound, isMarked } from "../../../../state/selectors";
import type { Room } from "../../../../state/state";
import { listen } from "../../../../state/store";

/** Up to so many seats, the server tells of each rival. A larger room gets only a count. */
export const FEW_SEATS = 12;

/** The cells that the nearest way to win still needs, given a mask of those that are covered. */
function needed(patterns: Pattern[], side: number, covered: number): number[] {
  const ways = patterns.flatMap((pattern) => waysToWin(pattern, side));
  const gaps = ways.map((way) => range(side * side).filter((cell) => ((way & ~covered) >> cell) & 1));
  return gaps.sort((a, b) => a.length - b.length)[0] ?? [];
}

/** How many cards everyone lacks before the first bean. */
export function missingAtStart({ goal, settings: { boardSize } }: Room): number {
  return needed(goal.pattern, boardSize, freeCells(boardSize)).length;
}

/** The player's best board and the cells that it lacks. A bean counts once its card is called. */
export function nearest(room: Room): { board: number; cells: number[] } | undefined {
  const boards = room.boards.map((rows, board) => {
    const side = rows.length;
    const counts = (icon: number, cell: number) =>
      icon === FREE ||
      (room.calledIcons.includes(icon) && isMarked(room, Math.floor(cell / side), cell % side, board));
    const covered = rows.flat().reduce((mask, icon, cell) => mask | (Number(counts(icon, cell)) << cell), 0);
    return { board, cells: needed(room.goal.pattern, side, covered) };
  });
  return boards.sort((a, b) => a.cells.length - b.cells.length)[0];
}

export function startShowingProgress(): void {
  let told = { goal: "", missing: 0 };
  listen((_event, { room, connection }) => {
    // The server counts the marks that it has stored, so they must have arrived.
    if (!room || !inRound(room) || connection !== "online" || room.taps.length > 0) return;
    const goal = `${room.code} ${room.round} ${room.goal.stage}`;
    if (goal !== told.goal) told = { goal, missing: missingAtStart(room) };
    const missing = nearest(room)?.cells.length ?? Infinity;
    if (missing >= told.missing || (missing > 1 && room.count > FEW_SEATS)) return;
    const before = told;
    const now = { goal, missing };
    told = now;
    void send("showProgress", here(room)).then(({ ok }) => {
      if (!ok && told === now) told = before;
    });
  });
}
