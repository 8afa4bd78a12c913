/** Which secret links their owner has taken out of this browser, each known by the last letters of its key. */
import { signal } from "@preact/signals";
import { hostedElsewhere } from "../../../browser/backend";
import { load, save } from "../../../browser/storage";

const MOST_NOTED = 600;

const tail = (key: string) => key.slice(-6);
const { tails } = load("localStorage", "kept-links");
const noted = signal<unknown[]>(Array.isArray(tails) ? tails : []);

export const isKept = (key: string) => noted.value.includes(tail(key));

export function noteKept(keys: string[]): void {
  noted.value = [...new Set([...keys.map(tail), ...noted.peek()])].slice(0, MOST_NOTED);
  if (!hostedElsewhere) save("localStorage", "kept-links", { tails: noted.peek() });
}
