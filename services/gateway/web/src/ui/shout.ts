import { computed } from "@preact/signals";
import { shoutWord } from "../i18n/shout";
import { listen } from "../state/store";

listen((_event, { room }) => {
  shoutWord.value = room?.settings.shout === "loteria" ? "Lotería" : "Bingo";
});

/** What a winner shouts in this room. A list of words reads it in a getter, and so follows a change. */
export const shout = computed(() => `¡${shoutWord.value}!`);
