import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { act, here } from "../../../net/actions";
import { deckOf } from "../../../net/decks";
import { send } from "../../../net/session";
import type { Commands } from "../../../protocol.gen";
import { inRound, isTimed } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Dialog } from "../../../ui/Dialog";
import { winNames } from "../../play/room/wins/winner-lines";
import { CheckedBoard } from "../../shelf/printed/CheckedBoard";
import { NumberForm } from "../../shelf/printed/NumberForm";
import { findBoard } from "../../shelf/printed/numbers";
import { closeHostDialog, HostDialogButton } from "../tools/HostDialog";

type Checked = Commands["checkCard"]["reply"];

/** Holds timed calls while the host types, and lets them go on afterwards. */
function useHeldCalls(room: Room): void {
  const paused = useRef<Promise<{ ok: boolean }> | null>(null);
  const running = room.phase === "playing" && (isTimed(room) || room.nextCall !== null);
  // Again after each place that is won meanwhile, since a claim ends a pause.
  useEffect(() => {
    if (running) paused.current = send("pauseGame", { ...here(room), afterTie: true });
  }, [running, room.tie === null]);
  // Refused, and rightly, if the round has ended meanwhile.
  useEffect(
    () => () => void paused.current?.then(({ ok }) => void (ok && send("resumeGame", here(room)))),
    [],
  );
}

function verdict({ cardId, inPlay, wins }: Checked): string {
  if (inPlay === false) return t().paper.otherDeck(cardId);
  return wins.length > 0
    ? t().paper.paperWins(cardId, t().room.bingo, winNames(wins))
    : t().paper.paperLoses(cardId, t().room.bingo);
}

export function CheckDialog({ room }: { room: Room }) {
  const [typed, setTyped] = useState("");
  const [checked, setChecked] = useState<Checked | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const [awarded, setAwarded] = useState<Checked | null>(null);
  useHeldCalls(room);

  const stage = room.goal.stage;

  const deck = deckOf(room.roundDeck);

  /** A numbered board is dealt again here, and shown to the room. Any other id is of one that the room dealt. */
  function named(cardId: string) {
    const found = deck && findBoard(deck, cardId);
    return { ...here(room), ...(found ? { cardId: found.number, card: found.board } : { cardId }) };
  }

  async function check(cardId: string) {
    const answer = await act("checkCard", named(cardId));
    setChecked(answer.ok ? answer : null);
  }
  useEffect(() => void (checked && check(checked.cardId)), [room.calledIcons.length, stage]);

  async function award(board: Checked) {
    if (!(await act("awardCard", named(board.cardId))).ok) return;
    // A tie window leaves time for the next raised hand.
    if (room.settings.tieWindowMs === 0) return closeHostDialog();
    setChecked(null);
    setTyped("");
    setAwarded(board);
    field.current?.focus();
  }

  async function undo({ cardId, stage }: Checked) {
    if (!(await act("undoAward", { ...here(room), cardId, stage })).ok) return;
    setAwarded(null);
    await check(cardId);
  }

  const won = room.winners.findLast(({ id }) => id === checked?.cardId);
  const place = (won?.stage ?? 1) === checked?.stage ? won?.place : undefined;
  const wins = checked !== null && checked.wins.length > 0;
  const undoable = checked ? won && { ...checked, stage: won.stage ?? 1 } : awarded;
  const actions = (
    <>
      {undoable && (
        <button type="button" class="button" onClick={() => undo(undoable)}>
          {t().paper.undoAward}
        </button>
      )}
      {wins && !place && (inRound(room) || checked.tiesFor) && (
        <button type="button" class="button gold" onClick={() => award(checked)}>
          {checked.tiesFor ? t().paper.awardTie : t().paper.award}
        </button>
      )}
      {awarded && !checked && (
        <button type="button" class="button gold" onClick={closeHostDialog}>
          {t().paper.awardsDone}
        </button>
      )}
    </>
  );
  return (
    <Dialog title={t().printed.checkBoard} onClose={closeHostDialog} actions={actions}>
      <div class="stack">
        <NumberForm field={field} typed={typed} onInput={setTyped} onCheck={() => check(typed)} />
        <div role="status">
          {checked ? (
            <p class={`checked-verdict ${wins ? "won" : ""}`}>
              {verdict(checked)}
              {place && ` (${t().room.place(place)})`}
            </p>
          ) : (
            awarded && <p class="checked-verdict">{t().paper.awarded(awarded.cardId)}</p>
          )}
        </div>
        {checked && (
          <CheckedBoard
            deck={deckOf(checked.deck ?? room.roundDeck)}
            board={checked.card}
            called={checked.called.flat()}
            winning={checked.cells.flat()}
          />
        )}
      </div>
    </Dialog>
  );
}

/** Boards may have been printed before there was a room. */
export function canCheckCards(room: Room): boolean {
  return room.phase !== "lobby";
}

export function CheckButton(props: { class?: string }) {
  return <HostDialogButton opens={CheckDialog} icon="paper" label={t().printed.checkBoard} {...props} />;
}
