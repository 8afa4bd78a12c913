/** The buttons that more than one screen shows. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { act, callNext, here } from "../../../net/actions";
import { deckSize } from "../../../state/board";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { IconName } from "../../../ui/icons";
import { CallList } from "./calls/CallList";

type Props = { room: Room; class?: string };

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
        {t().room.restartGame}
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
  const review = async () => setOpen((await act("reviewCards", here(room))).ok);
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

type Pace = "resumeGame" | "showAnswer" | "nextCard" | "endRound" | "pause";

function paceOf(room: Room): Pace {
  if (room.phase === "paused") return "resumeGame";
  if (room.clue && (room.nextCall === null || room.settings.callSpeed === 0)) return "showAnswer";
  if (room.settings.callSpeed !== 0) return "pause";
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
    pause: ["pause", () => act("pauseGame", here(room))],
  };
  const pace = paceOf(room);
  const [icon, press] = paces[pace];
  return (
    <>
      <button type="button" class={`button ${kind}`} onClick={press}>
        <Icon name={icon} />
        {t().room[pace]}
      </button>
      {asking && (
        <Confirm
          title={t().room.endRoundTitle}
          text={t().room.endRoundWarning}
          action={t().room.endRound}
          onConfirm={() => act("endRound", here(room))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
