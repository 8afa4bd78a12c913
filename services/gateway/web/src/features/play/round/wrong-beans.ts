/** The beans that a failed claim called into question. */
import { signal } from "@preact/signals";
import { isMarked } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { listen } from "../../../state/store";

const FAILED_CLAIMS = ["no_pattern", "not_called"];

/** Icons. Each is pointed out until its bean is lifted or its card is called, however long the error shows. */
export const wrongBeans = signal<number[]>([]);

/** Suspects that are not shown yet: while a clue is open, the one bean without a question mark would be its answer. */
let held: number[] = [];

function beansTooEarly(room: Room): number[] {
  const early = (icon: number, row: number, col: number, board: number) =>
    icon >= 0 && isMarked(room, row, col, board) && !room.calledIcons.includes(icon);
  return room.boards.flatMap((rows, board) =>
    rows.flatMap((line, row) => line.filter((icon, col) => early(icon, row, col, board))),
  );
}

listen((_event, { room, problem }, before) => {
  const failed = problem !== before.problem && FAILED_CLAIMS.includes(problem?.reason ?? "");
  if (!failed && held.length === 0 && wrongBeans.peek().length === 0) return;
  const early = room ? beansTooEarly(room) : [];
  const suspects = failed
    ? early
    : early.filter((icon) => held.includes(icon) || wrongBeans.peek().includes(icon));
  held = room?.clue ? suspects : [];
  wrongBeans.value = room?.clue ? wrongBeans.peek().filter((icon) => early.includes(icon)) : suspects;
});
