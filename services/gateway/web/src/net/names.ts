/**
 * Which name goes where. Only a name typed at the menu is remembered, and it goes unasked only to a room that
 * will show it. One given to a room is the tab's `identity.name`, and ends with the stay: the next person to
 * hold a shared tablet is asked for their own.
 */
import { identity, keepIdentity } from "../browser/identity";
import { prefer, preferences } from "../browser/preferences";
import type { Room } from "../state/state";
import { sendNow } from "./commands";

/** The name that the menu began with, which may be somebody else's. */
let inherited = preferences.peek().name;
/** The name that was typed at the menu for the room that is being entered. */
let typed = "";

/** What the server calls someone who has given no name. */
export const defaultName = (id = "") => `Player_${id.slice(0, 4).toUpperCase()}`;

/** With no name at all, the server would use the last that it heard on this connection. */
export function joiningName(): string {
  return identity.name || typed || defaultName(identity.id);
}

export function joinFromMenuAs(name: string): void {
  typed = name.trim() === inherited ? "" : name.trim();
  if (!name.trim()) prefer({ name: "" });
}

export function giveName(name: string): void {
  keepIdentity({ ...identity, name: name.trim() });
}

const namesAreForReport = ({ settings }: Room) => settings.requireName || settings.generatedNames;

/** Whether the remembered name is used in this room. */
export function bringsName(room: Room): boolean {
  return preferences.peek().name !== "" && !namesAreForReport(room);
}

/** Once a room's settings are known, so is the name that belongs there. */
export function settleName(room: Room): void {
  const { code, seat } = room;
  if (typed && namesAreForReport(room)) {
    if (!identity.name) giveName(typed);
    prefer({ name: inherited });
  } else if (typed) {
    prefer({ name: typed });
  }
  const { name } = preferences.peek();
  if (bringsName(room) && seat && seat.name === defaultName(seat.id))
    void sendNow("setName", { code, name, askHost: true });
  inherited = name;
  typed = "";
}
