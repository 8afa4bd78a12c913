/** What is asked about a card, and the cards to find it among. */
import { cluesOf, type Deck, nameLanguage, nameOf, type Wording } from "../../../net/decks";
import type { Shows } from "../../../ui/Card";
import { shuffle } from "./lesson";

const CHOICES = 6;

/** `sound` is the name, heard and not shown. */
export type AskBy = "name" | "sound" | "clue";

export interface Asking {
  by: AskBy;
  /** Of the names that are asked, or "" for the deck's own. */
  language: string;
}

export interface Question {
  card: number;
  prompt: Wording;
  choices: number[];
  /** Until the answer is known. */
  shows: Shows;
}

export const hasClues = (deck: Deck) => deck.cards.some((_, card) => cluesOf(deck, card).length > 0);

/** A deck of words cannot be asked by the very words on its cards, so it is asked in some other way. */
export function usualAsking(deck: Deck): Asking {
  const language = nameLanguage(deck);
  if (deck.cards.filter(({ picture }) => picture).length > deck.cards.length / 2)
    return { by: "name", language };
  if (hasClues(deck)) return { by: "clue", language };
  const differs = (code: string) =>
    deck.cards.some((_, card) => nameOf(deck, card, code).text !== nameOf(deck, card).text);
  const other = [...deck.cards.flatMap(({ names }) => Object.keys(names)), ""].find(differs);
  return other === undefined ? { by: "sound", language } : { by: "name", language: other };
}

/** No other choice is a right answer too: none has the card's name or picture, or the clue that is asked. */
export function questionFor(deck: Deck, card: number, { by, language }: Asking): Question {
  const [clue] = by === "clue" ? shuffle(cluesOf(deck, card)) : [];
  const prompt = clue ?? nameOf(deck, card, language);
  const picture = deck.cards[card]?.picture;
  const passesForIt = (other: number) =>
    nameOf(deck, other).text === nameOf(deck, card).text ||
    [nameOf(deck, other, language), ...cluesOf(deck, other)].some(({ text }) => text === prompt.text) ||
    (picture && deck.cards[other]?.picture === picture);
  const others = shuffle([...deck.cards.keys()].filter((other) => !passesForIt(other)));
  const choices = shuffle([card, ...others.slice(0, CHOICES - 1)]);
  return { card, prompt, choices, shows: clue ? "both" : "pictures" };
}
