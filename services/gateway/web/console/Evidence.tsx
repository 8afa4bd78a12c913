/** Decks and logos, as players saw them. */

import { useEffect, useState } from "preact/hooks";
import { exchange, served } from "./api";
import type { Card, Manifest } from "./api.gen";
import { t } from "./words";

const AT_FIRST = 12;

function textsOf({ name, names, clue, clues, moreClues, artist, link }: Card): string[] {
  const more = (moreClues ?? []).flatMap((each) => [each.clue, ...Object.values(each.clues)]);
  const all = [...Object.values(names), clue, ...Object.values(clues ?? {}), ...more, artist, link];
  return [...new Set(all)].filter((text) => text && text !== name);
}

/** A thumbnail is too small to judge, so a press enlarges it. */
function Picture({ path, name }: { path: string; name: string }) {
  const [large, setLarge] = useState(false);
  return (
    <button type="button" aria-label={t.enlarge(name)} aria-pressed={large} onClick={() => setLarge(!large)}>
      <img src={served(path)} alt="" loading="lazy" />
    </button>
  );
}

export function Cards({ edition, whole = false }: { edition: Manifest; whole?: boolean }) {
  const [all, setAll] = useState(whole);
  const { cards, bean } = edition;
  return (
    <>
      <ul class="cards">
        {bean && (
          <li>
            <Picture path={bean} name={t.marker} />
            <small>{t.marker}</small>
          </li>
        )}
        {(all ? cards : cards.slice(0, AT_FIRST)).map((card, index) => (
          <li key={index}>
            {card.picture && <Picture path={card.picture} name={card.name} />}
            <bdi>{card.name}</bdi>
            {textsOf(card).map((text) => (
              <small key={text} dir="auto">
                {text}
              </small>
            ))}
          </li>
        ))}
      </ul>
      {cards.length > AT_FIRST && (
        <button type="button" class="link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t.showFewer : t.showAll(cards.length)}
        </button>
      )}
    </>
  );
}

/** Its own title is shown only where it differs from the one that it stands `under`. */
export function Edition({ version, under }: { version: string; under: string }) {
  const [edition, setEdition] = useState<Manifest | "gone" | null>(null);
  useEffect(() => {
    fetch(served(`/decks/${version}/deck.json`), { cache: "no-store" })
      .then((response) => (response.ok ? response.json() : "gone"))
      .then(setEdition, () => setEdition("gone"));
  }, [version]);
  if (!edition || edition === "gone") return <p class="note">{edition ? t.evidenceGone : t.loading}</p>;
  return (
    <div class="stack evidence">
      {edition.title !== under && <bdi class="note">{edition.title || t.untitled}</bdi>}
      <Cards edition={edition} />
    </div>
  );
}

/** A reported logo may be gone from its public address, so this asks with the token. */
export function Logo({ logo }: { logo: string }) {
  const [source, setSource] = useState<string | null>("");
  useEffect(() => {
    const reader = new FileReader();
    // Not a blob's address: an SVG opened by that would have the console's origin.
    reader.onload = () => setSource(String(reader.result));
    exchange("GET", `/logos/${logo}`)
      .then((response) => response.blob())
      .then(
        (blob) => reader.readAsDataURL(blob),
        () => setSource(null),
      );
  }, [logo]);
  if (!source) return <p class="note">{source === null ? t.evidenceGone : t.loading}</p>;
  return <img class="game-logo" src={source} alt={t.kinds.logo} />;
}
