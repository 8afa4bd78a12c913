import { address } from "../browser/address";
import { dropHash } from "../browser/history";
import { Entering, WaitingForTurn } from "../features/play/entering/Entering";
import { BigScreenEnded, NewerRoom, SeatTaken } from "../features/play/entering/Stopped";
import { Menu } from "../features/play/menu/Menu";
import { StaffQuestion } from "../features/play/site/Site";
import { roomNeedsNewerPage } from "../net/release";
import { state } from "../state/store";
import { lazy } from "../ui/lazy";
import { Notices } from "../ui/Notices";
import { route } from "./routes";

export const RoomScreens = lazy(async () => (await import("./RoomScreens")).RoomScreens);

function CurrentScreen() {
  const { connection, room, entering, waiting, me, projected, exitReason } = state.value;
  const Route = route.value;
  if (Route) return <Route fields={address.value} close={dropHash} />;
  if (connection === "taken") return <SeatTaken />;
  if (room && roomNeedsNewerPage.value) return <NewerRoom room={room} />;
  if (room) return <RoomScreens room={room} />;
  if (waiting && (entering || !me)) return <WaitingForTurn />;
  if (projected && exitReason) return <BigScreenEnded reason={exitReason} />;
  return entering ? <Entering /> : <Menu />;
}

export function App() {
  return (
    <>
      <CurrentScreen />
      <StaffQuestion />
      <Notices />
    </>
  );
}
