/** All that is drawn inside a room. The menu does without it. */

import { Waiting } from "../features/host/saved-games/Waiting";
import { HostDialog } from "../features/host/tools/HostDialog";
import { Lobby } from "../features/play/lobby/Lobby";
import { Result } from "../features/play/result/Result";
import { followRoom } from "../features/play/room/calls/follow";
import { LeaveDialog } from "../features/play/room/Leaving";
import { startMarking } from "../features/play/round/auto-marks";
import { Round } from "../features/play/round/Round";
import { Picking } from "../features/play/tabla/MyBoard";
import { showsBigScreen } from "../state/selectors";
import type { Room } from "../state/state";
import { lazy } from "../ui/lazy";
import { askingToLeave } from "./back";
import "../features/play/room/styles.css";

const BigScreen = lazy(async () => (await import("../features/host/big-screen/BigScreen")).BigScreen);

followRoom();
startMarking();

function CurrentScreen({ room }: { room: Room }) {
  if (showsBigScreen(room)) return <BigScreen room={room} />;
  if (room.asleep) return <Waiting room={room} />;
  if (room.phase === "lobby") return <Lobby room={room} />;
  // The key makes each round start from fresh components, with no dialog or animation left over.
  if (room.phase === "over") return <Result key={room.round} room={room} />;
  return <Round key={room.round} room={room} />;
}

export function RoomScreens({ room }: { room: Room }) {
  return (
    <>
      <CurrentScreen room={room} />
      <HostDialog room={room} />
      <Picking room={room} />
      {askingToLeave.value && (
        <LeaveDialog
          room={room}
          onClose={() => {
            askingToLeave.value = false;
          }}
        />
      )}
    </>
  );
}
