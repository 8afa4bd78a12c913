/**
 * A removed player may pass the time in another game, and must still be brought back if the host undoes it.
 * A connection follows one room, so that game is played as someone new while the removed player's listens.
 */
import { identity } from "../browser/identity";
import { amendSeat } from "../browser/seats";
import { load, save } from "../browser/storage";
import { listen, state } from "../state/store";
import { sendNow } from "./commands";
import { Connection } from "./connection";
import { acceptOffer, reconnectAs } from "./session";

interface Removed {
  id: string;
  token: string;
  code: string;
}

let removed = load("sessionStorage", "removed").seat as Removed | undefined;
let listening: Connection | undefined;

function note(seat: Removed | undefined): void {
  listening?.close();
  listening = undefined;
  removed = seat;
  save("sessionStorage", "removed", { seat });
}

/** Call it before starting a game. */
export function stepAsideIfRemoved(): void {
  if (removed && removed.id === identity.id) reconnectAs({});
}

async function goBack(seat: Removed): Promise<void> {
  note(undefined);
  const { room } = state.peek();
  // A game that others have joined would end for them. The seat stays on offer.
  if (room?.isHost && room.players.filter(({ bot }) => !bot).length > 1) return;
  if (room) {
    amendSeat({ id: identity.id, code: room.code }, { declined: true });
    await sendNow("leaveGame", {});
  }
  acceptOffer(seat);
}

export function followRemoval(): void {
  listen((event, _now, before) => {
    const { id, token } = identity;
    if (event.type === "kicked" && id && token) return note({ id, token, code: event.data.lobbyCode });
    const seat = removed;
    if (!seat) return;
    if (seat.id === id) {
      if (event.type === "roomState") note(undefined);
    } else if (event.type === "welcome") {
      listening ??= new Connection(
        () => ({ token: seat.token }),
        ({ type }) => type === "roomState" && void goBack(seat),
      );
    } else if (before.room && (event.type === "left" || event.type === "gameEnded")) {
      // The tab is the removed player again, or a game at a table would be a way round the ban.
      note(seat);
      reconnectAs({ id: seat.id, token: seat.token });
    }
  });
}
