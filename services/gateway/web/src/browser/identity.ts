/** Who this tab is. The token is in the tab's own storage: a reload keeps the seat, and a new tab is a new player. */
import type { Destination } from "./address";
import { absent, answerFor } from "./other-tabs";
import { amendSeat } from "./seats";
import { load, save, storageLasts } from "./storage";

export interface Identity {
  id?: string | undefined;
  token?: string | undefined;
  destination?: Destination | undefined;
  /** The name that was given to that room. */
  name?: string | undefined;
}

/** Change it with `keepIdentity`. */
export let identity: Identity = {};
/** False once another tab has taken this player's seat. */
let holdsSeat = true;

export function lastDestination(): Destination | undefined {
  const { destination } = load("sessionStorage", "tab") as Identity;
  return typeof destination?.code === "string" ? destination : undefined;
}

export async function recallIdentity(): Promise<Identity> {
  const { id, token, name, open } = load("sessionStorage", "tab");
  if (typeof id !== "string" || typeof token !== "string") return {};
  const destination = lastDestination();
  // "Duplicate tab" and `window.open` copy the storage of a tab that is still playing. A tab that the
  // system discarded had no time to sign off either, but nobody answers for it.
  if (open && (await absent([id])).size === 0) return {};
  return { id, token, destination, name: typeof name === "string" ? name : undefined };
}

export function keepIdentity(next: Identity): void {
  if (next.id !== identity.id) sign(false);
  identity = next;
  holdsSeat = true;
  answerFor(next.id);
  save("sessionStorage", "tab", { ...next, open: true });
}

/** Another tab has the seat now, and whether it is on offer is that tab's to say. */
export function yieldSeat(): void {
  holdsSeat = false;
  answerFor(undefined);
}

/** Signing off spares a reload, or the next tab, the wait for the other tabs to answer. */
function sign(open: boolean): void {
  if (!identity.id || !holdsSeat) return;
  save("sessionStorage", "tab", { ...identity, open });
  amendSeat({ id: identity.id }, { closed: !open });
}

addEventListener("pagehide", () => sign(false));
addEventListener("pageshow", ({ persisted }) => persisted && sign(true));

/** Tells this browser from others, for rooms that give each one seat. It says nothing of who is using it. */
export function browserId(): string {
  const area = storageLasts ? "localStorage" : "sessionStorage";
  const { id } = load(area, "browser");
  if (typeof id === "string") return id;
  // Not `randomUUID`, which browsers withhold on plain http.
  const made = crypto.getRandomValues(new Uint32Array(3)).join("-");
  save(area, "browser", { id: made });
  return made;
}
