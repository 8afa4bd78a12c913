import { t } from "../../../../i18n";
import type { Deck, Wording } from "../../../../net/decks";
import type { Shows } from "../../../../ui/Card";
import { type Box, GREY, type Size, type Text } from "./marks";
import { setPhrases } from "./type";

/** What all the sheets of one print have in common. */
export interface Job {
  deck: Deck;
  title: string;
  /** A saved game's, as a URL. */
  logo: string | null;
  paper: Size;
  shows: Shows;
  saveInk: boolean;
  name(icon: number): Wording;
  /** What the caller reads out for a card, if not its name. */
  clue(icon: number): Wording | null;
}

/** Names those who drew the cards `icons`. It shrinks to its box, so it never takes room from anything else. */
export function credit({ deck }: Job, icons: number[], box: Box): Text[] {
  const artists = deck.artists.filter((artist) => icons.some((icon) => deck.cards[icon]?.artist === artist));
  const named = artists.map((artist, index) => (index < artists.length - 1 ? `${artist},` : artist));
  const phrases = [
    ...(named.length > 0 ? [t().print.drawnBy, ...named, "·"] : []),
    ...(deck.licence ? [deck.licence, "·"] : []),
    "Iconix Bingo",
  ];
  return setPhrases(phrases, box, { face: "plain", largest: 2.2, colour: GREY });
}
