/** Who this browser is to an open call: a secret that holds its claims, and the credit that it last gave. */

import { load, save, storageLasts } from "../../../browser/storage";
import { randomKey } from "../deck-tools/random";
import type { Credit } from "../deck-tools/types";

const text = (value: unknown) => (typeof value === "string" ? value : "");
const AREA = storageLasts ? "localStorage" : "sessionStorage";
const stored = () => load(AREA, "artist");

export const secret = text(stored().secret) || randomKey(16);

/** `card` is the one that it was typed for. On any other, the next person may be holding the tablet. */
export function lastCredit(): Credit & { card: string } {
  return { artist: text(stored().artist), link: text(stored().link), card: text(stored().card) };
}

export function keepCredit(credit: Credit & { card: string }): void {
  save(AREA, "artist", { ...credit, secret });
}

keepCredit(lastCredit());
