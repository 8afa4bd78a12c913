/** What an open clue shows. Nothing else may read `room.clue.icon`, which is its answer. */
import { clueOf, type DeckCard, deckOf, nameOf, type Wording } from "../../../../net/decks";
import type { Room } from "../../../../state/state";
import { t } from "../words";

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
  const asking = { text: t().whichCard, lang: undefined };
  if (!card) return { words: asking };
  const translation = nameOf(deck, clue.icon, settings.callLanguage);
  const verse = clueOf(deck, clue.icon, room);
  const riddles = {
    translation: translation.lang === settings.callLanguage && { words: translation },
    clue: verse && { words: verse },
    picture: card.picture && { words: asking, pictured: card },
    card: null,
  };
  return riddles[settings.callBy] || riddles.clue || riddles.picture || { words: nameOf(deck, clue.icon) };
}
