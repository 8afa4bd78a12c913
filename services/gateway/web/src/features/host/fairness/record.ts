/** What this tab saw of a round. A later snapshot can add to it, but never rewrite it. */
import type { Room } from "../../../state/state";

export interface RoundRecord {
  code: string;
  /** Each session of a saved game counts its rounds from 1 again. */
  session?: number | undefined;
  round: number;
  commitment: string;
  /** How many calls had been made when the commitment arrived. Null if the round was already over. */
  sealedAt: number | null;
  calls: number[];
  /** The host picks the calls, so no order is sealed. */
  picked?: boolean;
  /** The server has told this tab two different things about one call. */
  contradicted: boolean;
}

type Seen = Pick<Room, "code" | "round" | "phase" | "commitment" | "calledIcons"> &
  Partial<Pick<Room, "saved" | "resealed" | "settings">>;

/** The record after seeing `room`: the same object if nothing is new. */
export function observe(record: RoundRecord | null, room: Seen): RoundRecord | null {
  const { code, round, commitment, calledIcons } = room;
  if (commitment === null) return record;
  const session = room.saved?.session;
  // A room that is saved in mid-round is still in the session that it had no number for.
  const otherSession = record?.session !== undefined && record.session !== session;
  if (record?.code !== code || record.round !== round || otherSession) {
    const sealedAt = room.phase === "over" ? null : calledIcons.length;
    const picked = room.settings?.callOrder === "picked" && { picked: true };
    return { code, session, round, commitment, sealedAt, calls: calledIcons, contradicted: false, ...picked };
  }
  if (record.session !== session) return observe({ ...record, session }, room);
  const { calls } = record;
  if (calls.some((icon, index) => icon !== (calledIcons[index] ?? icon))) {
    return record.contradicted ? record : { ...record, contradicted: true };
  }
  // A round that is reopened has its remaining cards shuffled and sealed again, and is verified from there.
  if (room.resealed && commitment !== record.commitment && room.phase !== "over") {
    return { ...record, commitment, sealedAt: calledIcons.length, calls: calledIcons };
  }
  // A shorter list is a Redis that lost its last second. It goes on to make the same calls again.
  return calledIcons.length > calls.length ? { ...record, calls: calledIcons } : record;
}
