import { t } from "../../../i18n";
import { deckSize } from "../../../state/board";
import { inRound, isPicked, isTimed } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { ExitButton } from "../../play/room/Leaving";
import { nextRoundWords, PaceButton, ReviewButton } from "../../play/room/RoomButtons";
import { RosterButton } from "../moderation/Roster";
import { CheckButton, canCheckCards } from "../paper/CheckDialog";
import { PrintButton } from "../paper/PrintButton";
import { ReportButton } from "../reports/ReportButton";
import { SaveButton } from "../saved-games/SaveButton";
import { LobbyButton, NewSessionButton } from "../saved-games/Sessions";
import { ScreensButton } from "../tools/ScreensDialog";
import { advance, canCall, nextRound, start, toggleLock, togglePause } from "./commands";
import { SetupButton } from "./SetupDialog";

function NextRound({ room }: { room: Room }) {
  return (
    <>
      {isPicked(room) && <ReviewButton room={room} class="small ghost" />}
      {room.saved ? (
        <NewSessionButton room={room} class="ghost" />
      ) : (
        <LobbyButton room={room} class="ghost" />
      )}
      <button type="button" class="button gold large" onClick={() => nextRound(room)}>
        {nextRoundWords(room)}
      </button>
    </>
  );
}

function Pace({ room }: { room: Room }) {
  const paused = room.phase === "paused";
  const byHandOnly = room.phase === "playing" && !isTimed(room) && !room.nextCall && !room.tie;
  // That button opens the cards to pick from, or with none left to call asks before it ends the round.
  if (isPicked(room) || (byHandOnly && room.calledIcons.length === deckSize(room)))
    return <PaceButton room={room} class={isPicked(room) ? "gold large" : "primary large"} />;
  return (
    <>
      {(paused || isTimed(room) || room.nextCall) && (
        <button
          type="button"
          class={`button ${paused ? "primary" : "ghost"}`}
          onClick={() => togglePause(room)}
        >
          <Icon name={paused ? "play" : "pause"} />
          {paused ? t().room.resumeGame : t().room.pause}
        </button>
      )}
      <button
        type="button"
        class="button gold large"
        aria-disabled={!room.clue && !canCall(room)}
        onClick={() => advance(room)}
      >
        <Icon name={room.clue ? "eye" : "next"} />
        {room.clue ? t().room.showAnswer : t().room.nextCard}
      </button>
    </>
  );
}

function Start({ room }: { room: Room }) {
  const waiting = room.waitingCount > 0;
  return (
    <>
      <p role="status">
        {waiting ? t().room.waitingFor(room.waitingCount) : room.count > 1 && t().room.allReady}
      </p>
      <NewSessionButton room={room} class="ghost" />
      <button type="button" class="button gold large" onClick={() => start(room)}>
        {waiting ? t().room.startAnyway : t().room.startGame}
      </button>
    </>
  );
}

export function Controls({ room }: { room: Room }) {
  const { locked } = room.settings;
  const Main = inRound(room) ? Pace : room.phase === "over" ? NextRound : Start;
  return (
    <section class="controls" aria-label={t().bigScreen.controls}>
      <div class="controls-tools">
        <SetupButton class="ghost" />
        <RosterButton class="ghost" />
        <button type="button" class="button small ghost" onClick={() => toggleLock(room)}>
          <Icon name={locked ? "unlock" : "lock"} />
          {locked ? t().bigScreen.unlock : t().bigScreen.lock}
        </button>
        {canCheckCards(room) ? (
          <CheckButton class="ghost" />
        ) : (
          room.phase === "lobby" && <PrintButton class="ghost" />
        )}
        <ScreensButton class="ghost" />
        <ReportButton room={room} class="ghost" />
        {!inRound(room) && <SaveButton room={room} class="ghost" />}
        <ExitButton room={room} class="small ghost" />
      </div>
      <div class="controls-main">
        <Main room={room} />
      </div>
    </section>
  );
}
