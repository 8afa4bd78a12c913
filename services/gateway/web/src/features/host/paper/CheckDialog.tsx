import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { listOf } from "../../../i18n";
import { act, here } from "../../../net/actions";
import { cardName, type Deck, deckOf } from "../../../net/decks";
import { send } from "../../../net/session";
import type { Commands } from "../../../protocol.gen";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { closeHostDialog, HostDialogButton } from "../../play/room/setup/HostDialog";
import { ShownBoard } from "../../play/room/wins/ShownBoard";
import { winNames } from "../../play/room/wins/winner-lines";
import { t } from "./words";

type Checked = Commands["checkCard"]["reply"];

/** Holds timed calls while the host types, and lets them go on afterwards. */
function useHeldCalls(room: Room): void {
  const paused = useRef<Promise<{ ok: boolean }> | null>(null);
  const running = room.phase === "playing" && (room.settings.callSpeed > 0 || room.nextCall !== null);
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

function CheckedCard({ deck, checked: { card, called, cells } }: { deck: Deck | null; checked: Checked }) {
  const names = card
    .flat()
    .flatMap((icon, cell) => (icon >= 0 && called.flat()[cell] ? [cardName(deck, icon)] : []));
  function dress(cell: number): [string, ComponentChildren] {
    if (!called.flat()[cell]) return ["idle", null];
    const winning = cells.flat()[cell];
    const badge = (
      <span class={`badge ${winning ? "star" : ""}`}>
        <Icon name={winning ? "star" : "check"} />
      </span>
    );
    return [winning ? "winning" : "called", badge];
  }
  return (
    <div class="table">
      <ShownBoard deck={deck} board={card} label={`${t().calls}: ${listOf(names) || 0}`} dress={dress} />
    </div>
  );
}

function verdict({ cardId, inPlay, wins }: Checked): string {
  if (inPlay === false) return t().otherDeck(cardId);
  return wins.length > 0
    ? t().paperWins(cardId, t().bingo, winNames(wins))
    : t().paperLoses(cardId, t().bingo);
}

export function CheckDialog({ room }: { room: Room }) {
  const [typed, setTyped] = useState("");
  const [checked, setChecked] = useState<Checked | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const winnersBefore = useRef(0);
  useHeldCalls(room);
  useEffect(() => field.current?.focus(), []);

  const stage = room.goal.stage;

  async function check(cardId: string) {
    const answer = await act("checkCard", { ...here(room), cardId });
    setChecked(answer.ok ? answer : null);
  }
  useEffect(() => void (checked && check(checked.cardId)), [room.calledIcons.length, stage]);

  function submit(event: Event) {
    event.preventDefault();
    if (typed.trim()) void check(typed);
    field.current?.select();
  }

  async function award({ cardId }: Checked) {
    winnersBefore.current = room.winnerCount;
    if (!(await act("awardCard", { ...here(room), cardId })).ok) return;
    // A tie window leaves time for the next raised hand.
    if (room.settings.tieWindowMs === 0) return closeHostDialog();
    setChecked(null);
    setTyped("");
    setAwarded(cardId);
    field.current?.focus();
  }
  const [awarded, setAwarded] = useState<string | null>(null);
  const decided = awarded !== null && room.winnerCount !== winnersBefore.current;
  useEffect(() => void (decided && !typed && closeHostDialog()), [decided]);

  const place = room.winners.find(
    (winner) => winner.id === checked?.cardId && (winner.stage ?? 1) === stage,
  )?.place;
  const wins = checked !== null && checked.wins.length > 0;
  const actions = wins && !place && inRound(room) && (
    <button type="button" class="button gold" onClick={() => award(checked)}>
      {t().award}
    </button>
  );
  return (
    <Dialog title={t().checkCard} onClose={closeHostDialog} actions={actions} class="check">
      <div class="stack">
        <form class="field-row" onSubmit={submit}>
          <label class="field">
            <span class="label">{t().typeCardId}</span>
            <input
              ref={field}
              class="code-input"
              value={typed}
              maxLength={64}
              autocomplete="off"
              autocapitalize="characters"
              autocorrect="off"
              spellcheck={false}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button teal">
            {t().check}
          </button>
        </form>
        <div role="status">
          {checked ? (
            <p class={`banner ${wins ? "won" : ""}`}>
              {verdict(checked)}
              {place && ` (${t().place(place)})`}
            </p>
          ) : (
            awarded && room.tie && <p class="banner tie">{t().awarded(awarded)}</p>
          )}
        </div>
        {checked && <CheckedCard deck={deckOf(checked.deck ?? room.roundDeck)} checked={checked} />}
      </div>
    </Dialog>
  );
}

export function canCheckCards(room: Room): boolean {
  return room.phase !== "lobby" && room.paperCount > 0;
}

export function CheckButton(props: { class?: string }) {
  return <HostDialogButton opens={CheckDialog} icon="paper" label={t().checkCard} {...props} />;
}
