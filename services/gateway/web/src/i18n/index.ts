/** The reader's language. To add one, list it here: the type checker then names each list that lacks it. */

import { computed } from "@preact/signals";
import { preferences } from "../browser/preferences";

export const LANGUAGES = { en: "English", es: "Español" } as const;
export type Language = keyof typeof LANGUAGES;

export const language = computed<Language>(() => {
  const wishes = [preferences.value.language, ...navigator.languages].map(
    (tag) => tag.toLowerCase().split("-")[0],
  );
  return (
    wishes.find((wish): wish is Language => wish !== undefined && Object.hasOwn(LANGUAGES, wish)) ?? "en"
  );
});

/**
 * Makes `t`, which gives a list's words in the current language. Components that call it follow a switch.
 * It also gives those of `shared`, the list of a lower layer. All Spanish is model-translated, in that of
 * Mexico: a player's board is a "tabla", and the caller "canta" each "carta".
 */
export function words<Own extends object, Shared extends object = object>(
  lists: Record<Language, Own>,
  shared?: () => Shared,
): () => Shared & Own {
  const current = computed(() => ({ ...shared?.(), ...lists[language.value] }) as Shared & Own);
  return () => current.value;
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

const names = words({ en: { player: "Player" }, es: { player: "Jugador" } });

/** A player's name as the reader sees it. On the wire the default name is always "Player_F651". */
export function displayName(name: string): string {
  return name.replace(/^Player(?=_[0-9A-Z]{4}\b)/, names().player);
}

/** A name for use in a sentence, which a right-to-left one must not reorder. In markup, use `<bdi>`. */
export function isolate(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufeff]/.test(name.replace(/[\ufe00-\ufe0f]/g, ""))
    ? `\u2068${name}\u2069`
    : displayName(name);
}

/** A number as the reader writes it. */
export function figure(number: number): string {
  return number.toLocaleString(language.value === "es" ? "es-MX" : language.value);
}

/** "1 card", "2,000 cards". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}
