import { t } from "../../../i18n";
import { freeCells, range } from "../../../state/board";
import type { Room } from "../../../state/state";
import { report } from "../../../state/store";
import { useSetting } from "./useSetting";

/** Where a drawing starts: the top row and the left column. */
export function firstDrawing(side: number): boolean[][] {
  return range(side).map((row) => range(side).map((col) => row === 0 || col === 0));
}

/** The host's own pattern, a cell at a tap. */
export function Drawing({ room }: { room: Room }) {
  const [rows, choose] = useSetting(room, "drawnPattern");
  const side = rows.length;
  const isFree = (cell: number) => Boolean((freeCells(side) >> cell) & 1);
  function toggle(cell: number) {
    const next = rows.map((line, row) => line.map((on, col) => on !== (row * side + col === cell)));
    if (next.flat().some(Boolean)) void choose(next);
    else report({ reason: "bad_drawing" });
  }
  return (
    <fieldset class="drawing" aria-label={t().tools.drawPattern} style={{ "--side": side }} data-repeats>
      {rows.flat().map((on, cell) => (
        <button
          key={cell}
          type="button"
          aria-label={t().room.cell(
            t().common.patterns.drawn,
            Math.floor(cell / side) + 1,
            (cell % side) + 1,
          )}
          aria-pressed={on || isFree(cell)}
          disabled={isFree(cell)}
          onClick={() => toggle(cell)}
        />
      ))}
    </fieldset>
  );
}
