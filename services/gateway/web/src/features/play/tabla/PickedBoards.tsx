import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { listOf } from "../../../i18n/format";
import { cardName, deckOf } from "../../../net/decks";
import type { Board, Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { Confirm } from "../../../ui/Confirm";
import { fits } from "./kept";
import { changePicked, picked, sameBoard } from "./picked";

interface Props {
  room: Room;
  /** The board on show, and all those that the player will hold. */
  current: Board | undefined;
  held: Board[];
  onUse(board: Board): void;
}

/** Every board that was picked by hand for this deck and size, to go back to after a shuffle. */
export function PickedBoards({ room, current, held, onUse }: Props) {
  const [forgetting, setForgetting] = useState(false);
  const deck = deckOf(room.deck);
  const mine = picked.value.filter((each) => each.deck === room.deck.id && fits(room, each.board));
  const shown = mine.find(({ board }) => sameBoard(board, current));
  if (mine.length === 0) return null;
  const forget = () =>
    changePicked((all) =>
      all.filter((each) => each.deck !== room.deck.id || !sameBoard(each.board, current)),
    );
  return (
    <fieldset class="picked-boards">
      <legend class="label">{t().tabla.pickedBoards}</legend>
      {mine.map(({ board }) => (
        <button
          key={`${board}`}
          type="button"
          class="picked-board"
          style={{ "--side": board.length }}
          aria-label={t().tabla.usePicked(listOf((board[0] ?? []).map((icon) => cardName(deck, icon))))}
          aria-pressed={board === shown?.board}
          disabled={board !== shown?.board && held.some((each) => sameBoard(board, each))}
          onClick={() => onUse(board)}
        >
          {board.flat().map((icon) => (
            <span key={icon} class="slot">
              <Card deck={deck} icon={icon} />
            </span>
          ))}
        </button>
      ))}
      {shown && (
        <button type="button" class="button small" onClick={() => setForgetting(true)}>
          {t().tabla.forget}
        </button>
      )}
      {forgetting && (
        <Confirm
          title={t().tabla.forget}
          text={t().tabla.forgetText}
          action={t().tabla.forget}
          onConfirm={forget}
          onClose={() => setForgetting(false)}
        />
      )}
    </fieldset>
  );
}
