import { isolate, t } from "../i18n";
import { listOf } from "../i18n/format";
import { type Deck, deckTitle } from "../net/decks";

/** The game's own pictures are credited with a label, which is no part of a name and so is translated. */
export function artistName(name: string): string {
  return name.replace("(model-drawn)", `(${t().common.modelDrawn})`);
}

/** Who drew the deck. */
export function DeckCredit({ deck }: { deck: Deck | null }) {
  if (!deck) return null;
  const artists = listOf(deck.artists.map((name) => isolate(artistName(name))));
  return (
    <p class="credit">
      <bdi>{deckTitle(deck)}</bdi>
      {artists &&
        t().common.colon + (deck.builtIn ? t().common.picturesBy : t().common.artistEdition)(artists)}
      {deck.builtIn && deck.cards[0]?.clue && `. ${t().common.modelVerses}`}
      {deck.licence && ` (${deck.licence})`}
    </p>
  );
}
