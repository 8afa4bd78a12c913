/** Which room this tab belongs in, and the way back there whenever the connection is made anew. */

import { readInvite } from "../browser/address";
import {
  type Identity,
  identity,
  keepIdentity,
  lastDestination,
  recallIdentity,
  yieldSeat,
} from "../browser/identity";
import { preferences } from "../browser/preferences";
import { abandonedSeat, amendSeat, forgetRoom, type SavedSeat, savedSeat, saveSeat } from "../browser/seats";
import type { Welcome } from "../protocol.gen";
import { showsBigScreen } from "../state/selectors";
import type { GameEvent, Room, State } from "../state/state";
import { dispatch, listen, report, state } from "../state/store";
import { connect, connection, settled } from "./commands";
import { invite, offer, offerInsteadOfInvite, showEntering } from "./invites";
import { abandonAttempts, enter, followInvite, latestAttempt } from "./joining";

export { send } from "./commands";

export async function startSession(): Promise<void> {
  // First of all listeners, so that the others can send as soon as they hear of a `roomState`.
  listen(follow);
  invite.value = readInvite();
  const heading = invite.value ?? lastDestination();
  if (heading) showEntering(heading);
  const started = latestAttempt;
  const recalled = await recallIdentity();
  if (latestAttempt === started) await resume(recalled);
  else offer.value = savedSeat({ id: recalled.id });
  connect(() => ({ token: identity.token, returning: identity.destination !== undefined }));
}

async function resume(recalled: Identity): Promise<void> {
  // A link to watch must not act as the player whose tab it was opened in.
  keepIdentity(invite.value?.watch && !recalled.destination?.watch ? {} : recalled);
  const hasKey = invite.value?.watch?.key || invite.value?.watch?.moderatorKey;
  if (invite.value?.code === identity.destination?.code && !hasKey) invite.value = null;
  if (invite.value) return offerInsteadOfInvite();
  if (identity.destination) return;
  dispatch({ type: "left", exitReason: null });
  void abandonedSeat(undefined, identity.id).then((seat) => {
    if (!state.peek().room && !invite.value) offer.value = seat;
  });
}

/** Follows the invite in an address that the user has just changed. */
export async function followAddress(): Promise<void> {
  const destination = readInvite();
  if (!destination) return;
  const { room } = state.peek();
  if (room) return destination.code === room.code ? undefined : report({ reason: "already_in_room" });
  invite.value = destination;
  showEntering(destination);
  await offerInsteadOfInvite();
  if (settled.peek()) await followInvite();
}

export function acceptOffer({ id, token, code }: SavedSeat): void {
  offer.value = null;
  invite.value = null;
  showEntering({ code });
  reconnectAs({ id, token, destination: { code } });
}

export function declineOffer(seat: SavedSeat): void {
  amendSeat(seat, { declined: true });
  offer.value = null;
  if (settled.peek()) void followInvite();
}

export function dismissExitReason(): void {
  dispatch({ type: "left", exitReason: null });
}

/** Takes the seat back from the tab that took it. */
export function reclaimSeat(): void {
  reconnectAs(identity);
}

/** Goes to the menu as someone new, which needs no answer from the server. The seat stays on offer. */
export function startOver(): void {
  const { id, destination } = identity;
  const taken = state.peek().connection === "taken";
  invite.value = null;
  reconnectAs({});
  dispatch({ type: "left", exitReason: null });
  if (taken) offer.value = null;
  else if (destination) offer.value = savedSeat({ id, code: destination.code });
}

function reconnectAs(next: Identity): void {
  abandonAttempts();
  keepIdentity(next);
  settled.value = false;
  dispatch({ type: "connecting" });
  connection?.reopen();
}

function follow(event: GameEvent, now: State, before: State): void {
  const code = before.room?.code ?? identity.destination?.code;
  switch (event.type) {
    case "welcome":
      void arrive(event.data);
      break;
    case "seatTaken":
    case "connectionLost":
      abandonAttempts();
      settled.value = false;
      if (event.type === "seatTaken") yieldSeat();
      break;
    case "roomState":
    case "seatUpdate":
    case "roomConfigured":
    case "gameStarted":
      if (now.room) settleIn(now.room);
      break;
    case "gameEnded":
    case "left":
      if (now.exitReason !== null && code) forgetRoom(code);
      // A big screen goes on asking for its room after a reload, and so never shows the menu.
      if (!now.projected) keepIdentity({ ...identity, destination: undefined });
      break;
  }
  // Asking to come in again is how a page that has missed a call gets the whole room.
  if (now.room?.missedCall && !before.room?.missedCall && identity.destination)
    void enter(identity.destination);
}

function settleIn(room: Room): void {
  const { id, token, destination } = identity;
  const code = room.code;
  const watch = room.seat ? undefined : (destination?.watch ?? {});
  keepIdentity({ id, token, destination: { code, watch, projected: showsBigScreen(room) } });
  if (room.seat && id && token) saveSeat({ id, token, code, name: room.seat.name });
  invite.value = null;
  offer.value = null;
  settled.value = true;
}

async function arrive({ playerId, token, lobbyCode }: Welcome): Promise<void> {
  abandonAttempts();
  const { destination } = identity;
  const { exitReason } = state.peek();
  keepIdentity({ id: playerId, token, destination });
  if (lobbyCode !== null) {
    if (invite.value && invite.value.code !== lobbyCode) report({ reason: "already_in_room" });
    invite.value = null;
    return;
  }
  // A removed player asks too: being refused is what has the gateway tell them when the host undoes it.
  if (destination && !invite.value && (exitReason === null || exitReason === "kicked"))
    return enter(destination);
  const { name } = preferences.peek();
  // The name goes first, so that the menu never lists this player without it.
  const naming = name && !invite.value ? connection?.send("setName", { name }) : undefined;
  settled.value = true;
  await followInvite();
  if ((await naming)?.ok) dispatch({ type: "renamed", name });
}
