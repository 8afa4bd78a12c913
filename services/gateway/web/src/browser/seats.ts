/** The seats that this browser has had, to offer back. One is forgotten only when its room is gone. */

import { hostedElsewhere } from "./backend";
import { absent } from "./other-tabs";
import { load, save, storageLasts } from "./storage";

export interface SavedSeat {
  id: string;
  token: string;
  code: string;
  name: string;
  savedAt: number;
  /** No tab is playing it. */
  closed?: boolean;
  /** Left or turned down on purpose, so it is offered only on the way into its room. */
  declined?: boolean;
  /** Marks that the server had not confirmed, and the `commitment` of their round. */
  unsent?: { commitment: string | null; taps: unknown[] } | undefined;
}

const HOUR_MS = 3600_000;
const AT_MENU_MS = 6 * HOUR_MS;
const KEPT_MS = 7 * 24 * HOUR_MS;
const MOST_SEATS = 16;

// On itch.io every other game can read the lasting storage, and a token is a secret.
const AREA = storageLasts && !hostedElsewhere ? "localStorage" : "sessionStorage";

function savedSeats(): SavedSeat[] {
  const { seats } = load(AREA, "seats");
  if (!Array.isArray(seats)) return [];
  return seats.filter(
    (seat) =>
      [seat?.id, seat?.token, seat?.code, seat?.name].every((field) => typeof field === "string") &&
      Date.now() - seat.savedAt < KEPT_MS,
  );
}

function keep(seats: SavedSeat[]): void {
  save(AREA, "seats", { seats: seats.slice(0, MOST_SEATS) });
}

type Key = { id: string | undefined; code?: string | undefined };

/** Without `code`, the key fits each of the player's seats. */
const fits =
  ({ id, code }: Key) =>
  (seat: SavedSeat) =>
    seat.id === id && seat.code === (code ?? seat.code);

export function savedSeat(key: Key): SavedSeat | null {
  return savedSeats().find(fits(key)) ?? null;
}

/** The seat, as a list to offer. */
export const seatsOf = (key: Key): SavedSeat[] => savedSeats().filter(fits(key)).slice(0, 1);

export function saveSeat(seat: Pick<SavedSeat, "id" | "token" | "code" | "name">): void {
  const others = savedSeats().filter((each) => !fits(seat)(each));
  keep([{ ...seat, unsent: savedSeat(seat)?.unsent, savedAt: Date.now() }, ...others]);
}

export function amendSeat(key: Key, change: Partial<SavedSeat>): void {
  if (savedSeat(key)) keep(savedSeats().map((seat) => (fits(key)(seat) ? { ...seat, ...change } : seat)));
}

export function forgetRoom(code: string): void {
  keep(savedSeats().filter((seat) => seat.code !== code));
}

/** The seats that no open tab holds, latest first. `typed` is a room's code as people give it, perhaps in a link. */
export async function abandonedSeats(typed: string | undefined, ownId?: string): Promise<SavedSeat[]> {
  const letters = typed?.toUpperCase().replace(/[\s-]/g, "");
  const wanted = ({ code, declined, savedAt }: SavedSeat) =>
    letters === undefined ? !declined && Date.now() - savedAt < AT_MENU_MS : letters.includes(code);
  const seats = savedSeats().filter(wanted);
  // This tab's own token leads back to its seat with no question.
  if (letters !== undefined && seats.some(({ id }) => id === ownId)) return [];
  const unheld = await absent(seats.filter(({ id, closed }) => !closed && id !== ownId).map(({ id }) => id));
  // Read again: a slow device may be late both to sign off and to answer.
  return savedSeats().filter((seat) => wanted(seat) && (seat.closed || unheld.has(seat.id)));
}
