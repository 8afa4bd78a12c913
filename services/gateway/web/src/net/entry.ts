/** The ways into a room that begin with a button. */

import { browserId } from "../browser/identity";
import { prefer } from "../browser/preferences";
import type { RoomSettings } from "../protocol.gen";
import { clearProblem, dispatch, listen, report, state } from "../state/store";
import { backoffMs } from "./backoff";
import { send } from "./commands";
import type { Answer, Command, Fields } from "./connection";
import { invite, offerOldSeats, showEntering } from "./invites";
import { joinFromMenuAs, joiningName } from "./names";
import { stepAsideIfRemoved } from "./removal";
import { asStaff } from "./site";

/** What the page offers first. A client that names no deck still gets the one that it always did. */
export const DEFAULT_DECK = "tradicional";

let underWay = false;

/**
 * Sends a command that seats the player. While the gateway is too busy, it shows the waiting screen and
 * tries again until it gets in, or the player cancels. Any other refusal is shown.
 */
export async function enterBy<Name extends Command>(name: Name, fields: Fields<Name>): Promise<Answer<Name>> {
  if (underWay) return { ok: false, reason: "too_fast" };
  underWay = true;
  if (name !== "joinGame") stepAsideIfRemoved();
  let answer = await send(name, fields);
  let waited = false;
  while (
    !answer.ok &&
    (answer.reason === "busy" || (answer.reason === "offline" && (waited || state.peek().waiting)))
  ) {
    if (waited && !state.peek().entering) break;
    waited = true;
    dispatch({ type: "entering", projected: false, waiting: true });
    if (await interrupted(backoffMs(0, answer.retryAfterMs))) break;
    answer = await send(name, fields);
  }
  underWay = false;
  if (answer.ok || (waited && !state.peek().entering)) return answer;
  if (waited) dispatch({ type: "left", exitReason: null });
  // That one is answered by a question.
  if (answer.reason !== "staff_only") report(answer);
  return answer;
}

/** Waits, and says whether the player cancelled or got into a room meanwhile. */
function interrupted(ms: number): Promise<boolean> {
  let stop = () => {};
  return new Promise<boolean>((resolve) => {
    setTimeout(resolve, ms, false);
    stop = listen((_event, { entering }) => entering || resolve(true));
  }).finally(() => stop());
}

const named = (name: string) => (name.trim() ? { name } : {});

function keepName<Reply extends { ok: boolean }>(name: string, answer: Reply): Reply {
  if (answer.ok) prefer({ name: name.trim() });
  return answer;
}

/** Where an invite should lead. A frame is never told the fragment of the page around it, so not there. */
function inviteBase(): { shareUrl?: string } {
  return top === self ? { shareUrl: location.origin + location.pathname } : {};
}

export async function createGame(name: string, settings: Partial<RoomSettings>) {
  const fields = { deck: DEFAULT_DECK, ...settings, ...named(name), ...inviteBase() };
  const answer = await asStaff(
    (passphrase) => enterBy("createGame", { ...fields, ...(passphrase && { passphrase }) }),
    (answer) => !answer.ok && answer.reason === "staff_only",
  );
  return keepName(name, answer ?? ({ ok: false, reason: "staff_only" } as const));
}

/** Resolves to the reason for a refusal, if there was one. */
export async function joinGame(name: string, code: string): Promise<string | undefined> {
  joinFromMenuAs(name);
  if (await offerOldSeats(code)) return undefined;
  const answer = await enterBy("joinGame", {
    code,
    browser: browserId(),
    askHost: true,
    // Read as it is sent, which may be once the server has said who this tab is.
    get name() {
      return joiningName();
    },
  });
  if (answer.ok) return undefined;
  if (answer.reason === "name_required") {
    clearProblem();
    invite.value = { code };
    showEntering(invite.value, { refusal: answer });
  }
  return answer.reason;
}
