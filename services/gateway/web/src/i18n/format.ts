/** Numbers, dates and lists as the reader writes them. */

import { signal } from "@preact/signals";

/** The tag of the language on show. index.ts sets it, once that language's words have come. */
export const language = signal("en");

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

/** With the browser's own region where it has one: Mexico writes 2,000 and Spain 2000. */
export function figure(number: number): string {
  return number.toLocaleString(
    navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value,
  );
}

/** "1 card", "2,000 cards", by the language's own rule: French has "0 carte". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${new Intl.PluralRules(language.value).select(count) === "one" ? one : many}`;
}

/** "2 decks and 1 board", without the kinds of which there are none. */
export function some(parts: [number, string, string?][]): string {
  return listOf(parts.filter(([count]) => count > 0).map((part) => counted(...part)));
}

/** What follows a sentence about a limit, where the limit is known. */
export function megabytes(lead: string, bytes?: number): string {
  return bytes ? ` ${lead} ${figure(Math.round(bytes / 1e5) / 10)} MB.` : "";
}

export function percent(done: number, total: number): string {
  return (total ? done / total : 0).toLocaleString(language.value, { style: "percent" });
}

export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { dateStyle: "long" });
}

export function momentOf(time: number): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

export function languageName(tag: string, inLanguage = language.value): string {
  try {
    const name = new Intl.DisplayNames(inLanguage, { type: "language" }).of(tag) ?? tag;
    return name.charAt(0).toUpperCase() + name.slice(1);
  } catch {
    // A deck's tag need only look like a language's.
    return tag;
  }
}

/** Text for use in a sentence, which a right-to-left one must not reorder. In markup, use `<bdi>`. */
export function inline(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufeff]/.test(text.replace(/[\ufe00-\ufe0f]/g, ""))
    ? `\u2068${text}\u2069`
    : text;
}
