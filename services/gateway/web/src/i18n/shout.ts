import { computed, signal } from "@preact/signals";

/** The name of a win in the room on show. A language reads it in a getter or a function, and so follows a change. */
export const shoutWord = signal("Bingo");
export const shout = computed(() => `¡${shoutWord.value}!`);
