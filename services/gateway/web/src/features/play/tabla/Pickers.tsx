/** Choosing cards out of the whole deck: for a board, and for an avatar. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { cardName, deckOf } from "../../../net/decks";
import { FREE } from "../../../protocol.gen";
import { range, sizeOfDeck } from "../../../state/board";
import type { Board, Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { Avatar } from "../room/people/Avatar";
import { keepAvatar, rowsOf } from "./kept";
import "./tabla.css";

function DeckGrid({ room, chosen, onPick }: { room: Room; chosen: number[]; onPick(icon: number): void }) {
  const deck = deckOf(room.deck);
  return (
    <fieldset class="deck-grid" aria-label={t().room.deck}>
      {range(sizeOfDeck(room.deck)).map((icon) => (
        <button
          key={icon}
          type="button"
          class="slot"
          aria-label={cardName(deck, icon)}
          aria-pressed={chosen.includes(icon)}
          onClick={() => onPick(icon)}
        >
          <Card deck={deck} icon={icon} />
        </button>
      ))}
    </fieldset>
  );
}

interface Props {
  room: Room;
  board: Board;
  onKeep(board: Board): void;
  onClose(): void;
}

/** A picked card goes to the outlined cell, and the outline moves on. One that the board has changes places. */
export function BoardPicker({ room, board, onKeep, onClose }: Props) {
  const [icons, setIcons] = useState(board.flat());
  const [target, setTarget] = useState(0);
  const deck = deckOf(room.deck);
  const side = board.length;

  function place(icon: number) {
    setIcons(
      icons.map((each, cell) => (cell === target ? icon : each === icon ? (icons[target] ?? each) : each)),
    );
    setTarget((target + (icons[target + 1] === FREE ? 2 : 1)) % icons.length);
  }
  const actions = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {t().common.cancel}
      </button>
      <button type="button" class="button primary" onClick={() => onKeep(rowsOf(icons))}>
        {t().tabla.keepBoard}
      </button>
    </>
  );
  return (
    <Dialog title={t().tabla.pickCards} onClose={onClose} actions={actions} class="large picking">
      <div class="picked">
        <fieldset aria-label={t().room.myBoard} style={{ "--side": side }}>
          {icons.map((icon, cell) => (
            <button
              key={cell}
              type="button"
              class="slot"
              disabled={icon === FREE}
              aria-label={t().room.cell(
                icon === FREE ? t().common.free : cardName(deck, icon),
                Math.floor(cell / side) + 1,
                (cell % side) + 1,
              )}
              aria-pressed={cell === target}
              onClick={() => setTarget(cell)}
            >
              <Card deck={deck} icon={icon} />
            </button>
          ))}
        </fieldset>
        <p class="note">{t().tabla.pickHow}</p>
      </div>
      <DeckGrid room={room} chosen={icons} onPick={place} />
    </Dialog>
  );
}

export function AvatarButton({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  const { seat } = room;
  if (!seat || !deckOf(room.deck)?.cards.some(({ picture }) => picture)) return null;
  function pick(icon: number) {
    setOpen(false);
    void keepAvatar(room, icon);
  }
  return (
    <>
      <button type="button" class="button small avatar-button" onClick={() => setOpen(true)}>
        <Avatar {...seat} />
        {t().tabla.myAvatar}
      </button>
      {open && (
        <Dialog title={t().tabla.myAvatar} onClose={() => setOpen(false)} class="large">
          <DeckGrid room={room} chosen={[seat.avatar ?? FREE]} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}
