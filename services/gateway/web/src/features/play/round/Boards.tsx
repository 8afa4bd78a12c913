import { useState } from "preact/hooks";
import { wide } from "../../../browser/media";
import { t } from "../../../i18n";
import { deckOf } from "../../../net/decks";
import { ballsOf } from "../../../state/board";
import { isMarked } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Board } from "./Board";
import { wrongBeans } from "./wrong-beans";
import "./boards.css";

/** On a phone, pictures can be told apart at a size where words cannot be read. */
function fitTogether({ roundDeck, settings }: Room): boolean {
  const pictures =
    settings.boardShows !== "names" && deckOf(roundDeck)?.cards.every(({ picture }) => picture);
  return wide.value || pictures !== false;
}

/** Whether a board that is out of sight has a hint or a wrong bean on it. */
function needsALook(room: Room, rows: number[][], board: number): boolean {
  const hinted = (icon: number, row: number, col: number) =>
    room.settings.hints && room.calledIcons.includes(icon) && !isMarked(room, row, col, board);
  const wrong = (icon: number, row: number, col: number) =>
    wrongBeans.value.includes(icon) && isMarked(room, row, col, board);
  return rows.some((line, row) => line.some((icon, col) => hinted(icon, row, col) || wrong(icon, row, col)));
}

/** The player's boards. Of several, a desktop shows all and a phone one, until a button says otherwise. */
export function Boards({ room }: { room: Room }) {
  const [choice, setChoice] = useState<number | "all" | null>(null);
  const { boards } = room;
  const tickets = ballsOf(room.roundDeck) === 90;
  const together = boards.length > 1 && (tickets || fitTogether(room));
  const wanted = choice ?? (wide.value || tickets ? "all" : 0);
  const view = wanted === "all" && !together ? 0 : wanted;
  const tab = (value: number | "all", words: string, label: string, hint = false) => (
    <button
      key={value}
      type="button"
      aria-label={label}
      aria-pressed={view === value}
      onClick={() => setChoice(value)}
    >
      {words}
      {hint && <span class="badge hint" aria-hidden="true" />}
    </button>
  );
  return (
    <div class={`boards ${tickets ? "tickets" : ""} of-${view === "all" && !tickets ? boards.length : 1}`}>
      {boards.length > 1 && (
        <fieldset class="board-tabs" aria-label={t().round.yourBoards}>
          {boards.map((rows, board) =>
            tab(
              board,
              boards.length > 2 ? `${board + 1}` : t().room.boardNumber(board + 1),
              t().room.boardNumber(board + 1),
              view !== "all" && view !== board && needsALook(room, rows, board),
            ),
          )}
          {together && tab("all", t().round.allBoards, t().round.allBoards)}
        </fieldset>
      )}
      {boards.map(
        (rows, board) =>
          (view === "all" || view === board) && (
            <div class="table" key={board}>
              <Board room={room} rows={rows} board={board} />
            </div>
          ),
      )}
    </div>
  );
}
