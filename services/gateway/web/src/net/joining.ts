/** Asking to be let into a room, and asking again for as long as the refusal is one that passes. */

import type { Destination } from "../browser/address";
import { browserId, identity, keepIdentity } from "../browser/identity";
import { seatsOf } from "../browser/seats";
import type { Problem } from "../state/state";
import { dispatch, report, state } from "../state/store";
import { backoffMs } from "./backoff";
import { connection, settled } from "./commands";
import { invite, offers, showEntering } from "./invites";
import { giveName, joiningName } from "./names";

/** Nothing is wrong with the request itself. */
const PASSING = ["busy", "offline", "no_answer", "unavailable", "too_fast"];
/** How often a big screen that was refused asks again. */
const SCREEN_RETRY_MS = 4000;

/** Only the latest attempt's answer counts. */
export let latestAttempt = 0;

/** For a new connection or a change of mind: earlier answers are ignored, and their retries dropped. */
export function abandonAttempts(): void {
  latestAttempt++;
}

/** Asks again at a door that wanted a name. */
export function enterAs(name: string): void {
  giveName(name);
  const destination = invite.value ?? identity.destination;
  if (destination) void enter(destination);
}

export async function followInvite(): Promise<void> {
  const asked = invite.value;
  if (asked && !offers.peek().some(({ code }) => code === asked.code)) await enter(asked);
}

export async function enter(destination: Destination, failures = 0): Promise<void> {
  const attempt = ++latestAttempt;
  if (destination.watch) keepIdentity({ ...identity, destination });
  const answer = await askToEnter(destination);
  if (!answer || answer.ok || attempt !== latestAttempt) return;
  const again = (ms: number) =>
    setTimeout(() => attempt === latestAttempt && enter(destination, failures + 1), ms);
  const { reason } = answer;
  if (PASSING.includes(reason)) {
    if (reason === "busy" && !state.peek().room) showEntering(destination, { waiting: true });
    again(backoffMs(failures, answer.retryAfterMs));
    return;
  }
  settled.value = true;
  if (reason.startsWith("name_") || (destination.watch && reason !== "no_such_room")) {
    showEntering(destination, { refusal: answer });
    if (!destination.watch && reason !== "name_required") report(answer);
    if (destination.watch && reason !== "bad_moderator_key") again(backoffMs(0, SCREEN_RETRY_MS));
    return;
  }
  invite.value = null;
  keepIdentity({ ...identity, destination });
  showRefusal(destination.code, answer);
}

function askToEnter({ code, watch }: Destination) {
  if (watch) {
    const keys = { screenKey: watch.key, moderatorKey: watch.moderatorKey };
    return connection?.send("watchGame", { code, ...keys });
  }
  return connection?.send("joinGame", { code, name: joiningName(), browser: browserId(), askHost: true });
}

function showRefusal(code: string, refusal: Problem): void {
  if (refusal.reason === "banned") {
    dispatch({
      type: "kicked",
      data: { lobbyCode: code, message: refusal.message ?? "" },
      at: performance.now(),
    });
  } else if (refusal.reason === "no_such_room") {
    dispatch({ type: "left", exitReason: "gone" });
  } else {
    const kept = seatsOf({ id: identity.id, code });
    dispatch({ type: "left", exitReason: null });
    offers.value = kept;
    report(refusal);
  }
}
