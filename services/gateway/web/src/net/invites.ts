/** An invite that has not been followed yet, and the old seats that may be offered in its place. */

import { signal } from "@preact/signals";
import type { Destination } from "../browser/address";
import { identity } from "../browser/identity";
import { abandonedSeats, type SavedSeat } from "../browser/seats";
import type { Problem } from "../state/state";
import { dispatch } from "../state/store";

export const invite = signal<Destination | null>(null);
/** Seats that no tab is playing, while they are on offer. */
export const offers = signal<SavedSeat[]>([]);

export function showEntering(
  { projected = false }: Destination,
  why: { waiting?: boolean; refusal?: Problem } = {},
): void {
  dispatch({ type: "entering", projected, ...why });
}

/** Following an invite would take a second seat, if this browser has one in that room already. */
export async function offerInsteadOfInvite(): Promise<void> {
  const asked = invite.value;
  const seats = asked && !asked.watch ? await abandonedSeats(asked.code, identity.id) : [];
  if (asked && invite.value === asked) offers.value = seats;
}

/** Offers this browser's old seats in the room whose code was typed, and says whether there were any. */
export async function offerOldSeats(typed: string): Promise<boolean> {
  const seats = await abandonedSeats(typed, identity.id);
  if (!seats[0]) return false;
  invite.value = { code: seats[0].code };
  offers.value = seats;
  showEntering(invite.value);
  return true;
}
