/** How the round was won, and how near everyone else came. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { listOf } from "../../../i18n/format";
import { cardName, deckOf } from "../../../net/decks";
import { checkSound } from "../../../sound/effects";
import { sideOf } from "../../../state/board";
import { isMarked } from "../../../state/selectors";
import type { Result, Room } from "../../../state/state";
import { Card, CardBack } from "../../../ui/Card";
import { Marker } from "../../../ui/Marker";
import { nearest } from "../room/people/nearness";
import { ShownBoard } from "../room/wins/ShownBoard";
import { Check, checkTime, WinningBoard } from "../room/wins/WinningBoard";

const MOST_NAMED = 3;

/** The winning cards are turned over and checked one by one, as a caller reads them back. */
export function CheckedCards({ room, result }: { room: Room; result: Result }) {
  const deck = deckOf(room.roundDeck);
  const won = result.cells.flat();
  const icons = result.board.flat().filter((icon, cell) => won[cell] && icon >= 0);
  const { length } = icons;
  useEffect(() => {
    const timers = icons.map((_, turn) =>
      setTimeout(checkSound, 1000 * checkTime(turn, length), turn / length),
    );
    return () => timers.forEach(clearTimeout);
  }, [length]);
  return (
    <div
      class={`checked-cards ${length > 5 ? "many" : ""}`}
      role="img"
      aria-label={`${t().result.winningCards}: ${listOf(icons.map((icon) => cardName(deck, icon)))}`}
    >
      {icons.map((icon, turn) => (
        <span key={icon} class="slot" style={{ "--at": `${checkTime(turn, length)}s` }}>
          <CardBack />
          <Card deck={deck} icon={icon} />
          <Check turn={turn} count={length} />
        </span>
      ))}
    </div>
  );
}

function howNear(room: Room, lacking: number[]): string {
  if (lacking.length === 0) return t().result.hadIt;
  const unmarked = lacking.filter((icon) => room.calledIcons.includes(icon));
  const names = (icons: number[]) => listOf(icons.map((icon) => cardName(deckOf(room.roundDeck), icon)));
  if (lacking.length > MOST_NAMED) return `${t().result.cameWithin(lacking.length)}.`;
  const near = `${t().result.cameWithin(lacking.length)}${t().common.colon}${names(lacking)}.`;
  return unmarked.length > 0 ? `${near} ${t().result.wasCalled(names(unmarked), unmarked.length)}` : near;
}

/** The player's best board with its beans, and the cells that won or were lacking. With none, the winner's. */
export function OwnBoard({ room }: { room: Room }) {
  const deck = deckOf(room.roundDeck);
  const win = room.ownWins.findLast(({ round }) => round === room.round);
  const near = nearest(room);
  const board = win?.board ?? near?.board ?? 0;
  const rows = room.boards[board];
  if (!rows || !near) {
    return (
      room.result && (
        <div class="own-board">
          <div class="table">
            <WinningBoard deck={deck} board={room.result.board} cells={room.result.cells} />
          </div>
        </div>
      )
    );
  }
  const side = sideOf(rows);
  const lacking = win ? [] : near.cells;
  function dress(cell: number): [string, ComponentChildren] {
    const [row, col] = [Math.floor(cell / side), cell % side];
    const bean = (rows?.[row]?.[col] ?? -1) >= 0 && isMarked(room, row, col, board) && (
      <Marker deck={deck} cell={cell} />
    );
    return [win?.cells[row]?.[col] ? "winning" : lacking.includes(cell) ? "lacking" : "", bean];
  }
  return (
    <div class="own-board">
      {!win && (
        <p class="how-near">
          {howNear(
            room,
            rows.flat().filter((_, cell) => lacking.includes(cell)),
          )}
        </p>
      )}
      <div class="table">
        <ShownBoard deck={deck} board={rows} label={t().room.yourBoard} dress={dress} />
      </div>
    </div>
  );
}
