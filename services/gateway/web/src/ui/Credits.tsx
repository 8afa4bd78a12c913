import { isolate, listOf } from "../i18n";
import { type Deck, deckTitle } from "../net/decks";
import { t } from "./words";

/** The game's own pictures are credited with a label, which is no part of a name and so is translated. */
export function artistName(name: string): string {
  return name.replace("(model-drawn)", `(${t().modelDrawn})`);
}

/** Who drew the deck. */
export function DeckCredit({ deck }: { deck: Deck | null }) {
  if (!deck) return null;
  const artists = listOf(deck.artists.map((name) => isolate(artistName(name))));
  return (
    <p class="credit">
      <bdi>{deckTitle(deck)}</bdi>
      {artists && `: ${(deck.builtIn ? t().picturesBy : t().artistEdition)(artists)}`}
      {deck.builtIn && deck.cards[0]?.clue && `. ${t().modelVerses}`}
      {deck.licence && ` (${deck.licence})`}
    </p>
  );
}
