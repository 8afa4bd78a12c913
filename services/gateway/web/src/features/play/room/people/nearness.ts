/** How many cards a player lacks, and telling the room when that falls. */
import { here } from "../../../../net/actions";
import { send } from "../../../../net/session";
import { boardSize, freeCells, maskOf, range, rowCount, TICKET } from "../../../../state/board";
import { coverOf, inRound, waysToGoal } from "../../../../state/selectors";
import type { Room } from "../../../../state/state";
import { listen } from "../../../../state/store";

/** Up to so many seats, the server tells of each rival. A larger room gets only a count. */
export const FEW_SEATS = 12;

/** The cells that the nearest way to win still needs, given a mask of those that are covered. */
function needed(room: Room, side: number, covered: number): number[] {
  const gaps = waysToGoal(room, side).map((way) =>
    range(side * rowCount(side)).filter((cell) => ((way & ~covered) >> cell) & 1),
  );
  return gaps.sort((a, b) => a.length - b.length)[0] ?? [];
}

/** Any ticket has four empty cells in each row, so these stand for them. */
const EMPTY_CELLS = maskOf(range(3 * TICKET).map((cell) => cell % TICKET < 4));

/** How many cards everyone lacks before the first bean. */
export function missingAtStart(room: Room): number {
  const side = boardSize(room);
  return needed(room, side, side === TICKET ? EMPTY_CELLS : freeCells(side)).length;
}

/** The player's best board and the cells that it lacks. A bean counts once its card is called. */
export function nearest(room: Room): { board: number; cells: number[] } | undefined {
  const boards = room.boards.map((_, board) => {
    const { side, marked, called } = coverOf(room, board);
    return { board, cells: needed(room, side, marked & called) };
  });
  return boards.sort((a, b) => a.cells.length - b.cells.length)[0];
}

export function startShowingProgress(): void {
  let told = { goal: "", missing: 0 };
  listen(({ type }, { room, connection }) => {
    if (type === "callTakenBack") told = { goal: "", missing: 0 };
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
