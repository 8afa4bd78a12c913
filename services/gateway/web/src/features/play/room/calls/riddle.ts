/** What an open clue shows. Nothing else may read `room.clue.icon`, which is its answer. */
import { t } from "../../../../i18n";
import { clueOf, type DeckCard, deckOf, nameOf, type Wording } from "../../../../net/decks";
import { translationOf } from "../../../../net/languages";
import type { Room } from "../../../../state/state";

interface Riddle {
  words: Wording;
  /** The card whose picture is the clue. */
  pictured?: DeckCard;
}

/** A card that lacks what the host chose gives its clue or its picture, and only failing those its name. */
export function riddleOf(room: Room): Riddle | null {
  const { clue, roundDeck, settings } = room;
  if (!clue) return null;
  const deck = deckOf(roundDeck);
  const card = deck?.cards[clue.icon];
  const asking = { text: t().room.whichCard, lang: undefined };
  if (!deck || !card) return { words: asking };
  const translation = settings.callBy === "translation" && translationOf(deck, clue.icon, settings);
  const verse = clueOf(deck, clue.icon, room);
  const riddles = {
    translation: translation && { words: translation },
    clue: verse && { words: verse },
    picture: card.picture && { words: asking, pictured: card },
    card: null,
  };
  return riddles[settings.callBy] || riddles.clue || riddles.picture || { words: nameOf(deck, clue.icon) };
}
