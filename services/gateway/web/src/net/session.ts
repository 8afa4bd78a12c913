/** Which room this tab belongs in, and the way back there whenever the connection is made anew. */

import { address, type Destination, readInvite } from "../browser/address";
import {
  type Identity,
  identity,
  keepIdentity,
  lastDestination,
  recallIdentity,
  yieldSeat,
} from "../browser/identity";
import { preferences } from "../browser/preferences";
import { abandonedSeats, amendSeat, forgetRoom, type SavedSeat, saveSeat, seatsOf } from "../browser/seats";
import type { Welcome } from "../protocol.gen";
import { showsBigScreen } from "../state/selectors";
import type { GameEvent, Room, State } from "../state/state";
import { dispatch, listen, report, state } from "../state/store";
import { connect, connection, send, settled } from "./commands";
import { invite, offerInsteadOfInvite, offers, showEntering } from "./invites";
import { abandonAttempts, enter, followInvite, latestAttempt } from "./joining";
import { settleName } from "./names";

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
  else offers.value = seatsOf({ id: recalled.id });
  connect(() => ({ token: identity.token, returning: hasPlace() }));
}

/** A host who closed the tab has a seat on offer, or a saved game's link, and must not queue as a newcomer. */
function hasPlace(): boolean {
  return Boolean(identity.destination || offers.peek().length > 0 || address.peek().get("saved-games"));
}

async function resume(recalled: Identity): Promise<void> {
  // A link to watch must not act as the player whose tab it was opened in.
  keepIdentity(invite.value?.watch && !recalled.destination?.watch ? {} : recalled);
  const hasKey = invite.value?.watch?.key || invite.value?.watch?.moderatorKey;
  if (invite.value?.code === identity.destination?.code && !hasKey) invite.value = null;
  if (invite.value) return offerInsteadOfInvite();
  if (identity.destination) return;
  dispatch({ type: "left", exitReason: null });
  void abandonedSeats(undefined, identity.id).then((seats) => {
    if (!state.peek().room && !invite.value) offers.value = seats;
  });
}

/** Follows the invite in an address that the user has just changed. */
export async function followAddress(): Promise<void> {
  const destination = readInvite();
  if (!destination) return;
  const { room } = state.peek();
  if (room) return followFromInside(room, destination);
  invite.value = destination;
  showEntering(destination);
  await offerInsteadOfInvite();
  if (settled.peek()) await followInvite();
}

/** A moderator's link to this very room adds its powers to the seat or screen. No link takes a tab out of a room. */
async function followFromInside(room: Room, destination: Destination): Promise<void> {
  const { code, watch } = destination;
  const moderatorKey = watch?.moderatorKey;
  if (code === room.code && moderatorKey && !room.isHost) {
    const answer = await send(room.seat ? "joinGame" : "watchGame", { code, moderatorKey });
    if (!answer.ok) report(answer);
    else if (!room.seat) keepIdentity({ ...identity, destination });
  } else if (code !== room.code || !watch !== Boolean(room.seat)) {
    report({ reason: "already_in_room" });
  }
}

export function acceptOffer({ id, token, code }: Pick<SavedSeat, "id" | "token" | "code">): void {
  offers.value = [];
  invite.value = null;
  showEntering({ code });
  reconnectAs({ id, token, destination: { code } });
}

export function declineOffers(): void {
  for (const seat of offers.peek()) amendSeat(seat, { declined: true });
  offers.value = [];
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
  if (taken) offers.value = [];
  else if (destination) offers.value = seatsOf({ id, code: destination.code });
}

export function reconnectAs(next: Identity): void {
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
      if (now.room && !before.room) settleName(now.room);
      break;
    case "gameEnded":
    case "left":
      if (now.exitReason !== null && code) forgetRoom(code);
      // A big screen goes on asking for its room after a reload, and so never shows the menu.
      if (now.projected) break;
      // Whoever holds the device next is not the person who gave that name. A removed one awaits an undo.
      if (identity.name && before.exitReason !== "kicked") reconnectAs({});
      else keepIdentity({ ...identity, destination: undefined, name: undefined });
      break;
  }
  // Asking to come in again is how a page that has missed a call gets the whole room.
  if (now.room?.missedCall && !before.room?.missedCall && identity.destination)
    void enter(identity.destination);
}

function settleIn(room: Room): void {
  const { id, token, destination } = identity;
  const code = room.code;
  const screenKey = room.screenKey ?? destination?.screenKey;
  const watch = room.seat ? undefined : (destination?.watch ?? { key: screenKey });
  keepIdentity({ ...identity, destination: { code, watch, screenKey, projected: showsBigScreen(room) } });
  if (!room.seat) amendSeat({ id, code }, { declined: true });
  if (room.seat && id && token) saveSeat({ id, token, code, name: room.seat.name });
  invite.value = null;
  offers.value = [];
  settled.value = true;
}

/** A host's big screen that has lost its seat has been relieved from another device, and is no player. */
function asScreen(destination: Destination): Destination {
  const { projected, watch, screenKey } = destination;
  return projected && !watch && screenKey ? { ...destination, watch: { key: screenKey } } : destination;
}

async function arrive({ playerId, token, lobbyCode }: Welcome): Promise<void> {
  abandonAttempts();
  const { destination } = identity;
  const { exitReason } = state.peek();
  keepIdentity({ ...identity, id: playerId, token });
  if (lobbyCode !== null) {
    if (invite.value && invite.value.code !== lobbyCode) report({ reason: "already_in_room" });
    invite.value = null;
    return;
  }
  // A removed player asks too: being refused is what has the gateway tell them when the host undoes it.
  if (destination && !invite.value && (exitReason === null || exitReason === "kicked"))
    return enter(asScreen(destination));
  const { name } = preferences.peek();
  // The name goes first, so that the menu never lists this player without it.
  const naming = name && !invite.value ? connection?.send("setName", { name }) : undefined;
  settled.value = true;
  await followInvite();
  if ((await naming)?.ok) dispatch({ type: "renamed", name });
}
