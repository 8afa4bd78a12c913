import { useState } from "preact/hooks";
import { listOf } from "../../../i18n";
import { cardName, deckOf } from "../../../net/decks";
import { range } from "../../../state/board";
import type { Board, Room } from "../../../state/state";
import { CardBack } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { Segments } from "../../../ui/Segments";
import { ShownBoard } from "../room/wins/ShownBoard";
import { chooseBoards, keepBoards, shuffled } from "./kept";
import { AvatarButton, BoardPicker } from "./Pickers";
import { t } from "./words";
import "./tabla.css";

function Preview({ room, board }: { room: Room; board: Board | undefined }) {
  const deck = deckOf(room.deck);
  if (!board)
    return (
      <span class="slot face-down">
        <CardBack />
      </span>
    );
  const names = board.flat().flatMap((icon) => (icon < 0 ? [] : [cardName(deck, icon)]));
  return (
    <div class="table">
      <ShownBoard deck={deck} board={board} label={`${t().myBoard}: ${listOf(names)}`} />
    </div>
  );
}

/** The player's boards for the next round. Whatever is shuffled or picked here is kept at once. */
export function MyBoard({ room }: { room: Room }) {
  const [wanted, setWanted] = useState(0);
  const [picking, setPicking] = useState<Board | null>(null);
  const most = room.settings.boards;
  const count = Math.min(room.choice?.count ?? most, most);
  const boards = room.choice?.boards.slice(0, count) ?? [];
  const current = Math.min(wanted, count - 1);
  const keep = (board: Board) =>
    keepBoards(
      room,
      range(count).map((index) => (index === current ? board : (boards[index] ?? shuffled(room)))),
    );

  return (
    <div class="stack">
      {most > 1 && (
        <div>
          <p class="label">{t().howMany}</p>
          <Segments
            label={t().howMany}
            choices={range(most).map((index) => [index + 1, `${index + 1}`])}
            chosen={count}
            onChoose={(number) => chooseBoards(room, boards.slice(0, number), number)}
          />
        </div>
      )}
      {count > 1 && (
        <Segments
          label={t().myBoard}
          choices={range(count).map((index) => [index, t().boardNumber(index + 1)])}
          chosen={current}
          onChoose={setWanted}
        />
      )}
      <div class={`my-board ${boards[current] ? "chosen" : ""}`}>
        <Preview room={room} board={boards[current]} />
        <div class="stack">
          <p class="note" role="status">
            {boards[current] ? t().keptNote : t().dealtNote}
          </p>
          <div class="row fill">
            <button type="button" class="button small teal" data-repeats onClick={() => keep(shuffled(room))}>
              <Icon name="shuffle" />
              {t().shuffle}
            </button>
            <button
              type="button"
              class="button small"
              onClick={() => setPicking(boards[current] ?? shuffled(room))}
            >
              {t().pickCards}
            </button>
            {boards.length > 0 && (
              <button type="button" class="button small" onClick={() => keepBoards(room, [])}>
                {t().dealMe}
              </button>
            )}
            <AvatarButton room={room} />
          </div>
        </div>
      </div>
      {picking && (
        <BoardPicker
          room={room}
          board={picking}
          onKeep={async (board) => (await keep(board)) && setPicking(null)}
          onClose={() => setPicking(null)}
        />
      )}
    </div>
  );
}
