/**
 * Sizes a card's name to its card. The words are measured once, in ems, and each way to wrap them becomes one
 * term of a CSS expression. So the browser picks the best at any size, on paper too, with nothing to observe.
 */
import { signal } from "@preact/signals";
import { SOFT_HYPHEN } from "./hyphens";
import { piecesOf, standIn } from "./notation";

/** Both must match `.card-name` in ../styles/cards.css. */
const FACES = {
  display: { font: '100px "Lilita One", "Arial Rounded MT Bold", system-ui', leading: 1.15 },
  system: { font: "bold 100px system-ui, sans-serif", leading: 1.3 },
};

/** A letter's ink may pass its width. */
const SLACK = 1.04;
/** Words stay whole down to this share of `--broken`, so that a wide system face does not split one. */
const WHOLE_DOWN_TO = 0.85;
/** The height of a line that holds a fraction. */
const FRACTION_EM = 1.75;
const NARROWEST_EM = 3;
/** A word or syllable up to this wide is set smaller, and never broken without a hyphen. */
const UNBROKEN_EM = 7;
const WIDEST_LETTER_EM = 0.8;
const MOST_REMEMBERED = 2000;

/** Chinese, Japanese, Thai and their neighbours, which may break where there is no space. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;

const sizes = signal(new Map<string, string>());
// What was measured in a stand-in font is wrong once the real one has come.
document.fonts.addEventListener("loadingdone", () => {
  sizes.value = new Map();
});
let pen: CanvasRenderingContext2D | null | undefined;

/** Whether the display face has every letter of the text. Emoji look the same in any face. */
export function fitsDisplayFace(text: string): boolean {
  return !/[\p{L}\p{M}]/u.test(text.replace(/[ -ÿŒœ]|\ufe0f/g, ""));
}

/** The runs of text that a line never breaks inside, each with the space or hyphen after it. */
export function runsOf(text: string): string[] {
  const words: string[] = text.match(/[^ -]*[ -]+|[^ -]+/g) ?? [];
  if (!("Segmenter" in Intl)) return words;
  return words.flatMap((word) => {
    if (!UNSPACED.test(word)) return [word];
    const runs: string[] = [];
    for (const { segment, isWordLike } of new Intl.Segmenter([], { granularity: "word" }).segment(word)) {
      runs.push(isWordLike ? segment : (runs.pop() ?? "") + segment);
    }
    return runs;
  });
}

interface Run {
  width: number;
  /** The space after it, which takes no room at the end of a line. */
  gap: number;
  /** The widths of its syllables, if it has soft hyphens. */
  syllables: Run[];
}

/**
 * How many lines a browser needs for the runs. One that is wider than a line has lines of its own if it has
 * syllables, which each leave room for a hyphen. Otherwise it is broken between letters.
 */
function linesNeeded(runs: Run[], line: number, hyphen: number): number {
  let [lines, used] = [1, 0];
  for (const { width, gap, syllables } of runs) {
    if (used > 0 && used + width > line) [lines, used] = [lines + 1, 0];
    if (width > line && syllables.length > 1) {
      [lines, used] = [lines + linesNeeded(syllables, line - hyphen, 0) - 1, line];
    } else {
      for (used += width; used > line; used -= line - WIDEST_LETTER_EM) lines += 1;
    }
    used += gap;
  }
  return lines;
}

function measure(text: string, { font, leading: plainLeading }: (typeof FACES)["display"]): string {
  const pieces = piecesOf(text);
  const leading = pieces.some(({ kind }) => kind === "fraction") ? FRACTION_EM : plainLeading;
  pen ??= document.createElement("canvas").getContext("2d");
  if (pen) pen.font = font;
  const ems = (letters: string) => (pen ? pen.measureText(letters).width / 100 : letters.length);
  const runs = runsOf(standIn(pieces)).map((run) => {
    const parts = run.replace(/ +$/, "").split(SOFT_HYPHEN);
    const syllables = parts.map((part) => ({ width: ems(part), gap: 0, syllables: [] }));
    return { width: ems(parts.join("")), gap: ems(run.match(/ *$/)?.[0] ?? ""), syllables };
  });
  const longest = Math.max(0.5, ...runs.map(({ width }) => width));
  const [whole, broken] = [new Map<number, string>(), new Map<number, string>()];
  const unbroken = runs.flatMap(({ syllables }) =>
    syllables.map(({ width }) => Math.min(UNBROKEN_EM, width + (syllables.length > 1 ? ems("-") : 0))),
  );
  let line = Math.min(longest, Math.max(NARROWEST_EM, ...unbroken));
  for (let lines = Infinity; lines > 1; line = line < longest ? Math.min(longest, line * 1.1) : line * 1.03) {
    lines = linesNeeded(runs, line, ems("-"));
    const kind = line < longest ? "broken" : lines > 1 ? "wrapped" : "one-line";
    const [across, down] = [line * SLACK, lines * leading].map((room) => room.toFixed(2));
    const term = `min(var(--across) / ${across}, var(--down) / ${down}, var(--${kind}))`;
    const terms = kind === "broken" ? broken : whole;
    if (!terms.has(lines)) terms.set(lines, term);
  }
  const best = (terms: Map<number, string>) => `max(${["0px", ...terms.values()].join()})`;
  // CSS has no "if": this is huge while whole words would be too small, and otherwise negative.
  const tooSmall = `(var(--broken) * ${WHOLE_DOWN_TO} - ${best(whole)}) * 1000`;
  return broken.size ? `max(${best(whole)}, min(${best(broken)}, ${tooSmall}))` : best(whole);
}

/** The largest `font-size` at which the text (with any soft hyphens) fits the `--across` by `--down` of its element. */
export function fittingSize(text: string, face: keyof typeof FACES): string {
  const known = sizes.value;
  if (known.size > MOST_REMEMBERED) known.clear();
  const size = known.get(face + text) ?? measure(text, FACES[face]);
  known.set(face + text, size);
  return size;
}
