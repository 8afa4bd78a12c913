/** Which decks the shelf shows, and in what order. */
import type { DeckSummary } from "../../../net/decks";

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Featured decks, then the operator's others, then those that came with the game. */
const rank = ({ featured, builtIn }: DeckSummary) => (featured ? 0 : builtIn ? 2 : 1);

export function inShelfOrder(decks: DeckSummary[]): DeckSummary[] {
  return [...decks].sort((one, other) => rank(one) - rank(other));
}

/** People type "animal bingo" and "Halloween cards to print", and every deck is those. */
const TRUE_OF_ALL = new Set(
  "bingo card cards deck game print printable to for of the a carta cartas baraja juego imprimir para de".split(
    " ",
  ),
);

/** The decks that have every word of the query, in any of their languages, with or without its accents. */
export function matching(decks: DeckSummary[], query: string, topicName: (topic: string) => string) {
  const wanted = plain(query)
    .split(/[\s,]+/)
    .filter((word) => !TRUE_OF_ALL.has(word))
    .map((word) => word.replace(/(...)s$/, "$1"));
  return decks.filter(({ id, title, titles, artists, topics = [] }) => {
    const about = plain(
      [id, title, ...Object.values(titles), ...artists, ...topics, ...topics.map(topicName)].join(" "),
    );
    return wanted.every((word) => about.includes(word));
  });
}
