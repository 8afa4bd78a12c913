import type { Score } from "../protocol.gen";
import { maskOf, sideOf, waysToWin } from "./board";
import type { Room, Tap } from "./state";

type Cell = Pick<Tap, "board" | "row" | "col">;

export function sameCell(one: Cell, other: Cell): boolean {
  return one.board === other.board && one.row === other.row && one.col === other.col;
}

/** What the player sees: the stored mark, under any tap still on its way. */
export function isMarked(room: Room, row: number, col: number, board = 0): boolean {
  const tap = room.taps.find((each) => sameCell(each, { board, row, col }));
  return tap?.marked ?? room.marks[board]?.[row]?.[col] ?? false;
}

/** The masks of a board's marked cells and of its called ones. An open clue would give itself away. */
export function coverOf(room: Room, board: number): { side: number; marked: number; called: number } {
  const rows = room.boards[board] ?? [];
  const [side, icons] = [sideOf(rows), rows.flat()];
  return {
    side,
    marked: maskOf(
      icons.map((icon, cell) => icon < 0 || isMarked(room, Math.floor(cell / side), cell % side, board)),
    ),
    called: maskOf(icons.map((icon) => icon < 0 || room.calledIcons.includes(icon))),
  };
}

/** Every way to reach the goal on a board of this side, as masks. */
export function waysToGoal({ goal }: Room, side: number): number[] {
  return goal.pattern.flatMap((pattern) => waysToWin(pattern, side, goal.drawn));
}

const covers = (room: Room) => room.boards.map((_, board) => coverOf(room, board));

/** Whether the goal is both marked and called on any board. Only the server's word wins a round. */
export function hasBingo(room: Room): boolean {
  return covers(room).some(({ side, marked, called }) =>
    waysToGoal(room, side).some((way) => (marked & called & way) === way),
  );
}

/** Whether a bean lies on a picture that has not been called. */
export function hasEarlyMark(room: Room): boolean {
  return covers(room).some(({ marked, called }) => (marked & ~called) !== 0);
}

/** Whether the host picks the calls of the round on show. */
export function isPicked({ proof, settings }: Pick<Room, "proof" | "settings">): boolean {
  return proof ? proof.picked === true : settings.callOrder === "picked";
}

/** Whether a clock makes the calls. */
export function isTimed(room: Room): boolean {
  return room.settings.callSpeed > 0 && !isPicked(room);
}

/** A tie window is what a host opens when something is at stake. The seal and claim codes come with it. */
export function forPrizes({ settings }: Room): boolean {
  return settings.tieWindowMs > 0;
}

/** The final standings, once the last round of a match is over. */
export function matchResult({ match, phase }: Room): Score[] | null {
  return phase === "over" && match?.round === match?.rounds && match?.standings?.length
    ? match.standings
    : null;
}

/** How many boards on paper are known to be in play: those that the room dealt, and those it was told of. */
export function paperBoards({ paperCount, settings }: Room): number {
  return paperCount + (settings.paperBoards ?? 0);
}

export function inRound(room: Pick<Room, "phase">): boolean {
  return room.phase === "playing" || room.phase === "paused";
}

export function callsRun(room: Room): boolean {
  return room.phase === "playing" && room.tie === null;
}

export function msToNextCall(room: Room, now: number): number | null {
  if (room.nextCall === null) return null;
  const { leftMs, at } = room.nextCall;
  return callsRun(room) ? Math.max(0, leftMs - Math.max(0, now - at)) : leftMs;
}

/** The place that this player has won in the present stage, or once the round is over in any. */
export function myPlace(room: Room): number | null {
  const counts = (stage = 1) => room.phase === "over" || stage === room.goal.stage;
  const listed = room.winners.filter(({ id }) => id === room.seat?.id);
  const own = room.ownWins.filter(({ round }) => round === room.round);
  return [...own, ...listed].find(({ stage }) => counts(stage))?.place ?? room.claimedPlace;
}

/** The seats that hold a board, or will at the next deal. */
export function playerCount(room: Room): number {
  return room.playingCount ?? room.count - (room.settings.hostPlays ? 0 : 1);
}

/** Whether the big screen takes the place of a player's screens. */
export function showsBigScreen(room: Room): boolean {
  if (room.seat === null) return true;
  return inRound(room) ? room.boards.length === 0 : room.isHost && !room.settings.hostPlays;
}

/** The code by which the host knows this winner. A public table has no host to give a prize. */
export function claimCode(room: Room): string | null {
  return room.isHost || room.isPublic || !forPrizes(room)
    ? null
    : (room.ownWins[0]?.claimCode ?? room.claimCode);
}
