/** Changes that someone else made, and that a player would otherwise learn of too late. */

import { signal } from "@preact/signals";
import { t } from "../../../i18n";
import { inline } from "../../../i18n/format";
import { cardName, deckOf } from "../../../net/decks";
import type { Room } from "../../../state/state";
import { listen } from "../../../state/store";
import { announce } from "../../../ui/announce";

const SHOWN_MS = 6000;

/** A function, so that the words follow a switch of language. */
export const news = signal<(() => string) | null>(null);

const heldNames = ({ players }: Room) => players.filter(({ nameHeld }) => nameHeld).length;

function change(room: Room, before: Room): (() => string) | null {
  const { callSpeed } = room.settings;
  if (room.seat?.nameHeld && !before.seat?.nameHeld) return () => t().room.ownNameHeld;
  if (room.seat?.nameHidden && !before.seat?.nameHidden) return () => t().room.ownNameHidden;
  if (room.isHost && heldNames(room) > heldNames(before)) return () => t().room.nameHeldNews;
  if (room.isHost) return before.isHost ? null : () => t().room.nowHost;
  return callSpeed === before.settings.callSpeed ? null : () => t().room.newSpeed(t().room.speed(callSpeed));
}

listen((event, { room }, before) => {
  if (!room || before.room?.code !== room.code) return;
  const item =
    event.type === "callTakenBack"
      ? () => t().picking.takenBack(inline(cardName(deckOf(room.roundDeck), event.data.icon)))
      : change(room, before.room);
  if (!item) return;
  news.value = item;
  announce(item());
  setTimeout(() => {
    if (news.peek() === item) news.value = null;
  }, SHOWN_MS);
});
