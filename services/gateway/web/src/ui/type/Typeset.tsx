import { SOFT_HYPHEN } from "./hyphens";
import { piecesOf } from "./notation";

/** In a box of its own, a long word moves whole to the next line, and breaks only if no line can hold it. */
function boxLongWords(text: string) {
  return text.split(/([^ -]*-+|[^ -]+)/).map((word, index) =>
    word.includes(SOFT_HYPHEN) ? (
      <span key={index} class="long-word">
        {word
          .split(SOFT_HYPHEN)
          .map((syllable, place) => [place > 0 && <span key={place} class="soft-hyphen" />, syllable])}
      </span>
    ) : (
      word
    ),
  );
}

/** Text with its fractions stacked and its powers raised. A screen reader still gets the signs. */
export function Typeset({ text }: { text: string }) {
  const drawn = piecesOf(text).map((piece, index) => {
    if (piece.kind === "fraction") {
      return (
        <span key={index} class="mixed-number" dir="ltr">
          {piece.whole}
          {piece.whole && <span class="sign"> </span>}
          <span class="fraction">
            <span>{piece.over}</span>
            <span class="sign">/</span>
            <span>{piece.under}</span>
          </span>
        </span>
      );
    }
    if (piece.kind === "text") return boxLongWords(piece.text);
    if (piece.kind === "index") return <sub key={index}>{piece.text}</sub>;
    return (
      <sup key={index}>
        <span class="sign">^</span>
        {piece.text}
      </sup>
    );
  });
  return <span class="typeset">{drawn}</span>;
}
