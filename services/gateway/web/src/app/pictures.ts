/** Fetches the pictures of the room's deck at the size that this screen shows, the player's own first. */

import { computed, effect } from "@preact/signals";
import { phone } from "../browser/media";
import { holdPictures } from "../net/bundles";
import { deckOf } from "../net/decks";
import { showsBigScreen } from "../state/selectors";
import { state } from "../state/store";

const deck = computed(() => state.value.room && deckOf(state.value.room.roundDeck));
const size = computed(() => {
  const { room } = state.value;
  return phone.value && room && !showsBigScreen(room) ? "small" : "large";
});

export function keepPicturesAhead(): void {
  effect(() => {
    const { room } = state.peek();
    if (!deck.value || !room) return;
    void holdPictures(deck.value, size.value, [...room.boards.flat(2), ...room.calledIcons.slice(-1)]);
  });
}
