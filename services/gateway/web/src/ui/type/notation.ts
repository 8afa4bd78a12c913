/** Finds the fractions, powers and chemical indices in plain text. */

export type Piece =
  | { kind: "text" | "power" | "index"; text: string }
  | { kind: "fraction"; whole: string; over: string; under: string };

const NOTATION =
  /(?:(\d+) +)?(\d[\d.,/]*\/\d+(?:[.,/]\d+)*)|(\d*) ?([¼-¾⅐-⅞])|\^(?:\(([^()]+)\)|([-−]?(?:\d+(?:\.\d+)?|[a-z]\b)))|([⁰¹²³⁴-⁹⁺⁻ⁿ]+)|([₀-₉]+)/g;

function pieceOf(match: RegExpMatchArray, amongWords: boolean): Piece {
  const [text, whole, slashed, before, glyph, bracketed, bare, raised, lowered] = match;
  const power = bracketed ?? bare ?? raised?.normalize("NFKC");
  if (power) return { kind: "power", text: power.replaceAll("-", "−") };
  if (lowered) return { kind: "index", text: lowered.normalize("NFKC") };
  const [, over, under] = (slashed ?? glyph?.normalize("NFKC"))?.match(/^(\d{1,3})[/⁄](\d{1,4})$/) ?? [];
  // Among words, "9/11" or "24/7" is as likely, and "1/2 cup" reads well as it is.
  const doubtful = slashed && amongWords && !(whole && Number(over) < Number(under));
  if (!over || !under || doubtful) return { kind: "text", text };
  return { kind: "fraction", whole: whole ?? before ?? "", over, under };
}

export function piecesOf(text: string): Piece[] {
  const amongWords = /\p{L}{3}/u.test(text);
  const pieces: Piece[] = [];
  let done = 0;
  for (const match of text.matchAll(NOTATION)) {
    const spaced = match[0].startsWith(" ") ? 1 : 0;
    pieces.push({ kind: "text", text: text.slice(done, match.index + spaced) }, pieceOf(match, amongWords));
    done = match.index + match[0].length;
  }
  pieces.push({ kind: "text", text: text.slice(done) });
  return pieces.filter((piece) => piece.kind !== "text" || piece.text);
}

/** Plain text that is no narrower than the pieces when they are set, and breaks in the same places. */
export function standIn(pieces: Piece[]): string {
  const plain = (piece: Piece) =>
    piece.kind === "fraction"
      ? `${piece.whole}\u00a0${piece.over.length > piece.under.length ? piece.over : piece.under}\u00a0`
      : piece.kind === "text"
        ? piece.text
        : piece.text.replaceAll(" ", "\u00a0");
  return pieces.map(plain).join("");
}
