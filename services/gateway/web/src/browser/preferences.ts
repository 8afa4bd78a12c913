import { computed, signal } from "@preact/signals";
import { load, save } from "./storage";

const defaults = {
  /** Empty: follow the browser. */
  language: "",
  name: "",
  music: true,
  effects: true,
  // Off until asked for: it would talk over a screen reader, and over the next phone at the table.
  voice: false,
  motion: true,
  bean: true,
  /** A second language for the cards' names, or empty. */
  helper: "",
  autoMarks: false,
};

export type Preferences = typeof defaults;

function stored(): Partial<Preferences> {
  const known: Record<string, unknown> = defaults;
  const entries = Object.entries(load("localStorage", "preferences"));
  return Object.fromEntries(entries.filter(([key, value]) => typeof value === typeof known[key]));
}

export const preferences = signal<Preferences>({ ...defaults, ...stored() });

export const muted = computed(() => {
  const { music, effects, voice } = preferences.value;
  return !(music || effects || voice);
});

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
  save("localStorage", "preferences", { ...stored(), ...change });
}
