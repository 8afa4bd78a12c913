import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { leave } from "../../../net/actions";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confetti } from "../../../ui/Confetti";
import { RoundButton } from "../../../ui/RoundButton";
import { Screen } from "../../../ui/Screen";
import { ModeratorPage } from "../moderation/ModeratorPage";
import { BigLobby } from "./BigLobby";
import { BigResult } from "./BigResult";
import { BigRound } from "./BigRound";
import { BigWaiting } from "./BigWaiting";
import { Controls } from "./Controls";
import { Overlay } from "./Overlay";
import { ShortcutsButton, toggleFullScreen, useShortcuts } from "./Shortcuts";
import { isOverlay } from "./start";
import "./dialogs.css";
import "./big.css";
import "./big-lobby.css";
import "./big-round.css";
import "./big-result.css";
import "./overlay.css";

function HeaderButtons({ room }: { room: Room }) {
  return (
    <>
      {!room.isHost && <RoundButton icon="exit" label={t().common.exitToMenu} onClick={leave} />}
      {room.isHost && <ShortcutsButton />}
      {document.fullscreenEnabled && (
        <RoundButton icon="expand" label={t().bigScreen.fullScreen} onClick={toggleFullScreen} />
      )}
    </>
  );
}

/** The room as an audience sees it. A host with no board gets the controls too. */
export function BigScreen({ room }: { room: Room }) {
  useShortcuts(room.isHost);
  useEffect(() => document.documentElement.classList.add("projected"), []);
  // One whose link is withdrawn is told so, and is not left looking at a projector's screen.
  const moderated = useRef(false);
  moderated.current ||= room.isModerator && !room.seat;
  if (moderated.current) return <ModeratorPage room={room} />;
  if (isOverlay) return <Overlay room={room} />;

  const stage = room.asleep ? "lobby" : inRound(room) ? "round" : room.phase === "over" ? "result" : "lobby";
  const Stage = room.asleep ? BigWaiting : { lobby: BigLobby, round: BigRound, result: BigResult }[stage];
  return (
    <Screen
      key={`${stage} ${room.round}`}
      name={`big big-${stage} ${room.phase === "paused" ? "paused" : ""}`}
      title={{ lobby: t().room.lobby, round: t().room.round(room.round), result: undefined }[stage]}
      buttons={<HeaderButtons room={room} />}
    >
      <Stage room={room} />
      {room.isHost && <Controls room={room} />}
      {stage !== "lobby" && room.winnerCount > 0 && <Confetti key={room.winnerCount} />}
    </Screen>
  );
}
