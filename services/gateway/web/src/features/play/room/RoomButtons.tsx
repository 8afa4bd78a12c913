/** The buttons that more than one screen shows. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { act, callNext, here } from "../../../net/actions";
import { deckSize } from "../../../state/board";
import { inRound, isPicked, isTimed, matchResult } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { IconName } from "../../../ui/icons";
import { AskToEnd, PickDialog } from "../../host/picking/PickDialog";
import { openHostDialog } from "../../host/tools/HostDialog";
import { CallList } from "./calls/CallList";

type Props = { room: Room; class?: string };

export function nextRoundWords(room: Room): string {
  return matchResult(room) ? t().match.newMatch : t().bigScreen.nextRound;
}

export function RestartButton({ room, class: kind = "" }: Props) {
  const [asking, setAsking] = useState(false);
  const restart = () => act("restartGame", here(room));
  return (
    <>
      <button
        type="button"
        class={`button ${kind}`}
        onClick={() => (inRound(room) ? setAsking(true) : restart())}
      >
        {room.match && !inRound(room) ? nextRoundWords(room) : t().room.restartGame}
      </button>
      {asking && (
        <Confirm
          title={t().room.restartTitle}
          text={t().room.restartWarning}
          action={t().room.restartGame}
          onConfirm={restart}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function ReviewButton({ room, class: kind = "" }: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const review = async () =>
    isPicked(room) ? openHostDialog(PickDialog) : setOpen((await act("reviewCards", here(room))).ok);
  const resume = async () => (await act("resumeGame", here(room))).ok && close();
  const actions = inRound(room) && (
    <button type="button" class="button primary" onClick={resume}>
      <Icon name="play" />
      {t().room.resumeGame}
    </button>
  );
  return (
    <>
      <button type="button" class={`button ${kind}`} onClick={review}>
        <Icon name="review" />
        {t().room.reviewCards}
      </button>
      {open && (
        <Dialog title={t().room.calls} onClose={close} actions={actions} class="large">
          <CallList room={room} />
        </Dialog>
      )}
    </>
  );
}

type Pace = "resumeGame" | "showAnswer" | "nextCard" | "endRound" | "pause" | "pick";

function paceOf(room: Room): Pace {
  if (room.phase === "paused") return "resumeGame";
  if (room.clue && (room.nextCall === null || !isTimed(room))) return "showAnswer";
  if (isPicked(room)) return "pick";
  if (isTimed(room)) return "pause";
  if (room.calledIcons.length < deckSize(room)) return "nextCard";
  return room.nextCall === null ? "endRound" : "pause";
}

/** Whatever moves the calls along just now. */
export function PaceButton({ room, class: kind = "" }: Props) {
  const [asking, setAsking] = useState(false);
  const paces: Record<Pace, [IconName, () => unknown]> = {
    resumeGame: ["play", () => act("resumeGame", here(room))],
    showAnswer: ["eye", () => act("showAnswer", { ...here(room), number: room.calledIcons.length + 1 })],
    nextCard: ["next", () => callNext(room)],
    endRound: ["flag", () => setAsking(true)],
    pick: ["search", () => openHostDialog(PickDialog)],
    pause: ["pause", () => act("pauseGame", here(room))],
  };
  const pace = paceOf(room);
  const [icon, press] = paces[pace];
  return (
    <>
      <button type="button" class={`button ${kind}`} onClick={press}>
        <Icon name={icon} />
        {pace === "pick" ? t().picking.callCard : t().room[pace]}
      </button>
      {asking && <AskToEnd room={room} onClose={() => setAsking(false)} />}
    </>
  );
}
