import { counted, words } from "../../../i18n";

const en = {
  pickDeck: "Pick a deck",
  pickDeckNote: "to play, host, print or practise",
  searchDecks: "Search the decks",
  searchExample: "Animals, sums, Halloween…",
  topic: "Topic",
  allTopics: "All",
  topics: {},
  featured: "Featured",
  by: (artists: string) => `by ${artists}`,
  others: (count: number) => `${count} others`,
  cardCount: (count: number) => counted(count, "card"),
  deckCount: (count: number) => counted(count, "deck"),
  noDeck: "No deck is about that yet.",
  makeOwn: "Your own",
  makeOwnNote: "From a list of words, photos or drawings",
};

const es: typeof en = {
  pickDeck: "Elige una baraja",
  pickDeckNote: "para jugar, organizar, imprimir o practicar",
  searchDecks: "Buscar barajas",
  searchExample: "Animales, sumas, Halloween…",
  topic: "Tema",
  allTopics: "Todas",
  topics: {},
  featured: "Destacada",
  by: (artists) => `de ${artists}`,
  others: (count) => `${count} más`,
  cardCount: (count) => counted(count, "carta"),
  deckCount: (count) => counted(count, "baraja"),
  noDeck: "Aún no hay una baraja sobre eso.",
  makeOwn: "La tuya",
  makeOwnNote: "Con una lista de palabras, fotos o dibujos",
};

export const t = words({ en, es });
