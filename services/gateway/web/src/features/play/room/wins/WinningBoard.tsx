import { t } from "../../../../i18n";
import { listOf } from "../../../../i18n/format";
import { cardName, type Deck } from "../../../../net/decks";
import { EMPTY } from "../../../../protocol.gen";
import type { Board } from "../../../../state/state";
import { Icon } from "../../../../ui/Icon";
import { ShownBoard } from "./ShownBoard";

const FIRST_CHECK_S = 0.7;

/** When, in seconds, the card at `turn` of `count` winning cards is checked. A full board takes no longer than 4 s. */
export function checkTime(turn: number, count: number): number {
  return FIRST_CHECK_S + turn * Math.min(0.45, 3.2 / count);
}

/** The tick that lands on a winning card in its turn. */
export function Check({ turn, count }: { turn: number; count: number }) {
  return (
    <span class="badge check-mark" style={{ animationDelay: `${checkTime(turn, count)}s` }}>
      <Icon name="check" />
    </span>
  );
}

interface Props {
  deck: Deck | null;
  board: Board;
  cells: boolean[][];
}

/** A winner's board, whose `cells` are checked one by one. */
export function WinningBoard({ deck, board, cells }: Props) {
  const lit = cells.flat().flatMap((won, cell) => (won && board.flat()[cell] !== EMPTY ? [cell] : []));
  const names = board
    .flat()
    .flatMap((icon, cell) => (lit.includes(cell) && icon >= 0 ? [cardName(deck, icon)] : []));
  return (
    <ShownBoard
      deck={deck}
      board={board}
      label={`${t().room.winningBoard}: ${listOf(names)}`}
      dress={(cell) =>
        lit.includes(cell)
          ? ["winning", <Check key="check" turn={lit.indexOf(cell)} count={lit.length} />]
          : ["idle", null]
      }
    />
  );
}
