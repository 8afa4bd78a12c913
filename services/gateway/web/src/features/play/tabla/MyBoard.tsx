import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { prefer, preferences } from "../../../browser/preferences";
import { t } from "../../../i18n";
import { listOf } from "../../../i18n/format";
import { cardName, deckOf } from "../../../net/decks";
import { range } from "../../../state/board";
import { inRound } from "../../../state/selectors";
import type { Board, Room } from "../../../state/state";
import { CardBack } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { Segments } from "../../../ui/Segments";
import { Switch } from "../../../ui/Switch";
import { ShownBoard } from "../room/wins/ShownBoard";
import { chooseBoards, keepBoards, sayIfBoardWaits, shuffled } from "./kept";
import { PickedBoards } from "./PickedBoards";
import { AvatarButton, BoardPicker } from "./Pickers";
import { changePicked } from "./picked";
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
      <ShownBoard deck={deck} board={board} label={`${t().room.myBoard}: ${listOf(names)}`} />
    </div>
  );
}

/** How many boards the player will hold in the next round, and those of them that are chosen. */
function nextBoards(room: Room): { count: number; boards: Board[] } {
  const most = room.settings.boards;
  const count = Math.min(room.choice?.count ?? most, most);
  return { count, boards: room.choice?.boards.slice(0, count) ?? [] };
}

function keepAt(room: Room, place: number, board: Board): Promise<boolean> {
  const { count, boards } = nextBoards(room);
  return keepBoards(
    room,
    range(count).map((index) => (index === place ? board : (boards[index] ?? shuffled(room)))),
  );
}

const picking = signal<{ place: number; board: Board } | null>(null);

function stopPicking(): void {
  picking.value = null;
}

/** It is drawn beside the screens, so that a round that starts meanwhile does not take a half-picked board. */
export function Picking({ room }: { room: Room }) {
  useEffect(() => stopPicking, [room.code, room.deck.id, room.settings.boardSize]);
  if (!picking.value) return null;
  const { place, board } = picking.value;
  async function keep(made: Board) {
    changePicked((all) => [{ deck: room.deck.id, board: made }, ...all]);
    if (!(await keepAt(room, Math.min(place, nextBoards(room).count - 1), made))) return;
    stopPicking();
    sayIfBoardWaits(made);
  }
  return <BoardPicker room={room} board={board} onKeep={keep} onClose={stopPicking} />;
}

/** The player's boards for the next round. Whatever is shuffled or picked here is kept at once. */
export function MyBoard({ room }: { room: Room }) {
  const most = room.settings.boards;
  const { count, boards } = nextBoards(room);
  return (
    <div class="stack">
      {most > 1 && (
        <div>
          <p class="label">{t().tabla.howMany}</p>
          <Segments
            label={t().tabla.howMany}
            choices={range(most).map((index) => [index + 1, `${index + 1}`])}
            chosen={count}
            onChoose={(number) => chooseBoards(room, boards.slice(0, number), number)}
          />
        </div>
      )}
      {room.settings.autoMarks && (
        <Switch
          label={t().tabla.markForMe}
          on={preferences.value.autoMarks}
          onChange={(autoMarks) => prefer({ autoMarks })}
        />
      )}
      {room.deck.balls ? <p class="note">{t().problems.numbers_are_dealt}</p> : <Choosing room={room} />}
    </div>
  );
}

function Choosing({ room }: { room: Room }) {
  const [wanted, setWanted] = useState(0);
  const { count, boards } = nextBoards(room);
  const current = Math.min(wanted, count - 1);
  const keep = (board: Board) => keepAt(room, current, board);
  const keptNote = inRound(room) ? t().tabla.fromNextRound : t().tabla.keptNote;
  function pick() {
    picking.value = { place: current, board: boards[current] ?? shuffled(room) };
  }
  return (
    <>
      {count > 1 && (
        <Segments
          label={t().room.myBoard}
          choices={range(count).map((index) => [index, t().room.boardNumber(index + 1)])}
          chosen={current}
          onChoose={setWanted}
        />
      )}
      <div class={`my-board ${boards[current] ? "chosen" : ""}`}>
        <Preview room={room} board={boards[current]} />
        <div class="stack">
          <p class="note" role="status">
            {boards[current] ? keptNote : t().tabla.dealtNote}
          </p>
          <div class="row fill">
            <button type="button" class="button small teal" data-repeats onClick={() => keep(shuffled(room))}>
              <Icon name="shuffle" />
              {t().tabla.shuffle}
            </button>
            <button type="button" class="button small" onClick={pick}>
              {t().tabla.pickCards}
            </button>
            {boards.length > 0 && (
              <button type="button" class="button small" onClick={() => keepBoards(room, [])}>
                {t().tabla.dealMe}
              </button>
            )}
            <AvatarButton room={room} />
          </div>
        </div>
      </div>
      <PickedBoards room={room} current={boards[current]} held={boards} onUse={keep} />
    </>
  );
}
