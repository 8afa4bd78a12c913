/** The page's words. Each file in languages/ is a language, and a reader downloads only their own. */

import { batch, signal } from "@preact/signals";
import { preferences } from "../browser/preferences";
import { inline, language } from "./format";
import type { Words } from "./languages/en";

const files = import.meta.glob<Words>("./languages/*.ts", { import: "default" });
export const LANGUAGES = Object.keys(files).map((path) => path.slice("./languages/".length, -".ts".length));

const words = signal<Words>();

/** The words on show. A component that calls this follows a change of language. */
export function t(): Words {
  return words.value as Words;
}

function wanted(): string {
  const wishes = [preferences.value.language, ...navigator.languages].map(
    (tag) => tag.toLowerCase().split("-")[0],
  );
  return wishes.find((wish) => wish && LANGUAGES.includes(wish)) ?? "en";
}

/** Shows the language that the reader now prefers. Nothing may call `t` before this has first finished. */
export async function loadWords(): Promise<void> {
  const tag = wanted();
  const loaded = await files[`./languages/${tag}.ts`]?.();
  if (tag !== wanted()) return;
  batch(() => {
    words.value = loaded;
    language.value = tag;
  });
}

/** A player's name as the reader sees it. On the wire the default name is always "Player_F651". */
export function displayName(name: string): string {
  return name.replace(/^Player(?=_[0-9A-Z]{4}\b)/, t().common.player);
}

/** A name for use in a sentence. */
export function isolate(name: string): string {
  return inline(displayName(name));
}
