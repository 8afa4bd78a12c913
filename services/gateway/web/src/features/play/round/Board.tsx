// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid, laid out by CSS grid
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { cardName, deckOf } from "../../../net/decks";
import { helperName } from "../../../net/languages";
import { toggleMark } from "../../../net/marks";
import { EMPTY, FREE } from "../../../protocol.gen";
import { isMarked } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { Marker } from "../../../ui/Marker";
import { BoardFrame } from "../room/wins/BoardFrame";
import { wrongBeans } from "./wrong-beans";

const MOVES: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Tells the cell where the bowl is, for its bean to come from. */
function aimBean(cell: HTMLElement): void {
  const bowl = document.querySelector(".bowl")?.getBoundingClientRect();
  if (!bowl?.width) return;
  const { x, y, width, height } = cell.getBoundingClientRect();
  cell.style.setProperty("--bowl", `${bowl.x + (bowl.width - width) / 2 - x}px ${bowl.y - height / 3 - y}px`);
}

/** The player's board, the `board`th of those that they hold: one stop for Tab, and the arrow keys within. */
export function Board({ room, rows, board }: { room: Room; rows: number[][]; board: number }) {
  const [current, setCurrent] = useState(0);
  // The keys pass over a ticket's empty cells, so they move among its five numbers a row.
  const side = rows[0]?.filter((icon) => icon !== EMPTY).length ?? 0;
  const within = (index: number, count: number) => Math.min(count - 1, Math.max(0, index));
  const deck = deckOf(room.roundDeck);

  function move(event: KeyboardEvent, row: number, col: number) {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = (event.currentTarget as Element).closest(".board")?.querySelectorAll("button");
    cells?.[side * within(row + step[0], rows.length) + within(col + step[1], side)]?.focus();
  }

  return (
    <BoardFrame
      deck={deck}
      role="grid"
      aria-label={room.boards.length > 1 ? t().room.boardNumber(board + 1) : t().room.yourBoard}
    >
      {rows.map((line, row) => (
        <div role="row" key={row}>
          {line.map((icon, col) => {
            if (icon === EMPTY) {
              return (
                <div role="gridcell" key={`empty ${col}`}>
                  <Card deck={deck} icon={icon} />
                </div>
              );
            }
            const place = line.slice(0, col).filter((each) => each !== EMPTY).length;
            const cell = side * row + place;
            const free = icon === FREE;
            const marked = !free && isMarked(room, row, col, board);
            const called = room.calledIcons.includes(icon);
            const hinted = room.settings.hints && called && !marked;
            const wrong = marked && wrongBeans.value.includes(icon);
            const note = hinted ? `, ${t().round.called}` : wrong ? `, ${t().round.notCalled}` : "";
            return (
              <div role="gridcell" key={icon}>
                <button
                  type="button"
                  class={`cell ${marked ? "marked" : ""} ${hinted ? "hinted" : ""}`}
                  style={{ "--cell": cell }}
                  aria-label={
                    t().room.cell(free ? t().common.free : cardName(deck, icon), row + 1, col + 1) + note
                  }
                  aria-pressed={marked || free}
                  aria-disabled={free}
                  tabIndex={cell === current ? 0 : -1}
                  onFocus={() => setCurrent(cell)}
                  onKeyDown={(event) => move(event, row, place)}
                  onClick={(event) => {
                    if (free) return;
                    aimBean(event.currentTarget);
                    toggleMark(row, col, board);
                  }}
                >
                  <Card
                    deck={deck}
                    icon={icon}
                    shows={room.settings.boardShows}
                    helper={helperName(deck, icon, room.settings)}
                  />
                  {marked && <Marker deck={deck} cell={cell} />}
                  {(hinted || wrong) && (
                    <span class={`badge ${wrong ? "wrong" : "hint"}`} aria-hidden="true" />
                  )}
                </button>
              </div>
            );
          })}
        </div>
      ))}
    </BoardFrame>
  );
}
