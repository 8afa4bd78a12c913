/** Files on their way to a deck. They wait in the browser's database, so a drawing made offline outlasts a reload. */

import { createStore, del, get, set, values } from "idb-keyval";
import type { Crop } from "../../deck-tools/types";

export interface Parcel {
  id: string;
  deck: string;
  madeAt: number;
  file: File;
  /** A card's id or `BEAN` for one picture, and null for a zip. */
  target: string | null;
  /** Set if the file is a list, not a zip. */
  list?: true;
  /** For the picture, or for each of a zip's. */
  crop: Crop | null;
}

const FORMAT = 1;
const KEPT_MS = 30 * 24 * 3600_000;

const store = createStore("iconix.outbox", "files");

/** Where the database is denied or full, the upload goes on; it is only lost by a reload. */
async function quietly<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    console.warn("The browser's database cannot be used.", error);
    return undefined;
  }
}

export const keepParcel = (parcel: Parcel) =>
  quietly(() => set(parcel.id, { ...parcel, format: FORMAT }, store));

/** A later picture for the same card may have taken its place, and stays. */
export const dropParcel = ({ id, madeAt }: Parcel) =>
  quietly(async () => (await get<Parcel>(id, store))?.madeAt === madeAt && del(id, store));

export async function parcelsFor(deck: string): Promise<Parcel[]> {
  const all = (await quietly(() => values<Parcel & { format: number }>(store))) ?? [];
  const stale = ({ madeAt }: Parcel) => Date.now() - madeAt > KEPT_MS;
  await Promise.all(all.filter(stale).map(dropParcel));
  return all
    .filter((parcel) => parcel.format === FORMAT && parcel.deck === deck && !stale(parcel))
    .sort((one, other) => one.madeAt - other.madeAt);
}
