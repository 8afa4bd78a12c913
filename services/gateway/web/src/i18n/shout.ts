import { signal } from "@preact/signals";

/** The name of a win in the room on show, for words below the layer that knows the room. */
export const shoutWord = signal("Bingo");
