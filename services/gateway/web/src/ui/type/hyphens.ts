/**
 * Where a long word may break. A browser's own hyphenation would not do: its dictionaries differ from device to
 * device, and fit.ts could not tell how many lines to expect.
 */
import { signal } from "@preact/signals";

export const SOFT_HYPHEN = "\u00ad";
/** A word of a script that uses hyphens. Shorter ones fit any card. */
const LONG_WORD = /([\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{M}]{9,})/gu;

type Hyphenate = (word: string) => string;

const PATTERNS = new Map([
  ["de", () => import("hyphen/de")],
  ["en", () => import("hyphen/en")],
  ["es", () => import("hyphen/es")],
  ["fr", () => import("hyphen/fr")],
  ["it", () => import("hyphen/it")],
  ["pt", () => import("hyphen/pt")],
]);

const loaded = signal(new Map<string, Hyphenate>());
const asked = new Set<string>();

/** For any other language, and until the patterns come: before a consonant that a vowel follows. */
function roughly(word: string): string {
  const letters = word.match(/.\p{M}*/gu) ?? [];
  const vowels = letters.map((letter) => /^[aeiouyаеиоуыэюяієαεηιουω]/i.test(letter.normalize("NFD")));
  const breaksBefore = (at: number) =>
    at > 1 && at < letters.length - 2 && !vowels[at] && vowels[at + 1] && vowels.indexOf(true) < at;
  return letters.map((letter, at) => (breaksBefore(at) ? SOFT_HYPHEN + letter : letter)).join("");
}

function hyphenatorOf(code: string, worthFetching: boolean): Hyphenate {
  if (worthFetching && !asked.has(code)) {
    asked.add(code);
    PATTERNS.get(code)?.().then(
      (patterns) => {
        loaded.value = new Map(loaded.peek()).set(code, patterns.default.hyphenateSync);
      },
      (error) => console.warn("The patterns for hyphens did not load.", error),
    );
  }
  return loaded.value.get(code) ?? roughly;
}

/** The text, with soft hyphens in its long words. Patterns are fetched only for a word that is likely to break. */
export function hyphenated(text: string, lang: string, setLarge = false): string {
  return text.replace(LONG_WORD, (word) =>
    hyphenatorOf(lang.replace(/-.*/, ""), setLarge || word.length > 13)(word),
  );
}
