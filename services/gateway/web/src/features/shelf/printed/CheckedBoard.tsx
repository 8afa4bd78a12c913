import { t } from "../../../i18n";
import { listOf } from "../../../i18n/format";
import { cardName, type Deck } from "../../../net/decks";
import { EMPTY } from "../../../protocol.gen";
import { ballsOf } from "../../../state/board";
import type { Board } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import "./printed.css";

interface Props {
  deck: Deck | null;
  board: Board;
  /** Both are by cell, row by row. */
  called: boolean[];
  winning: boolean[];
}

/** A printed board beside the calls. */
export function CheckedBoard({ deck, board, called, winning }: Props) {
  const cells = board.flat();
  const names = cells.flatMap((icon, cell) => (icon >= 0 && called[cell] ? [cardName(deck, icon)] : []));
  return (
    <div
      class={`checked-board ${ballsOf(deck) ? "numbers" : ""}`}
      style={{ "--columns": board[0]?.length }}
      role="img"
      aria-label={t().printed.calledOnIt(listOf(names))}
    >
      {cells.map((icon, cell) => (
        <span key={cell} class={`slot ${winning[cell] ? "winning" : called[cell] ? "called" : "idle"}`}>
          <Card deck={deck} icon={icon} />
          {called[cell] && icon !== EMPTY && <Icon name={winning[cell] ? "star" : "check"} />}
        </span>
      ))}
    </div>
  );
}
