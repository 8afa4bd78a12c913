import { expect, test } from "vitest";
import type { Content, Draft } from "../../deck-tools/types";
import { changeCard, EMPTY, newCard } from "./changes";
import { cluesOf, takeIn, takenBack, withBothClues } from "./taking-in";

const card = (name: string, more: Partial<Draft> = {}): Draft => ({ ...newCard(), name, ...more });
const deck = (...cards: Draft[]): Content => ({ ...EMPTY, cards });
const photo = (name: string) => card(name, { picture: `/decks/d/pictures/${name}.webp` });
const names = ({ cards }: Content) => cards.map(({ name }) => name);
const clues = ({ cards }: Content) => cards.map((each) => cluesOf(each).map(({ clue }) => clue));

test("typed names that differ in case or accents are different cards", () => {
  const taking = takeIn(deck(card("a"), card("papa")), deck(card("A"), card("papá"), card("a")), 200);
  expect(names(taking.content)).toEqual(["a", "papa", "A", "papá"]);
  expect([taking.added.length, taking.changed.length, taking.left.length]).toEqual([2, 0, 1]);
});

test("a corrected clue replaces the old one, or on request stands beside it", () => {
  const before = deck(card("12", { clue: "3 × 4", artist: "Ana" }), card("cat", { clue: "purrs" }));
  const taking = takeIn(before, deck(card("12", { clue: "2 × 6" }), card("cat")), 200);
  expect(clues(taking.content)).toEqual([["2 × 6"], ["purrs"]]);
  expect(taking.content.cards[0]?.artist).toBe("Ana");
  expect(clues(withBothClues(taking.content, [taking]))).toEqual([["3 × 4", "2 × 6"], ["purrs"]]);
});

test("one new clue for a card that has several is one more", () => {
  const before = deck(card("12", { clue: "3 × 4", moreClues: [{ clue: "2 × 6", clues: {} }] }));
  expect(clues(takeIn(before, deck(card("12", { clue: "6 + 6" })), 200).content)).toEqual([
    ["3 × 4", "2 × 6", "6 + 6"],
  ]);
  expect(takeIn(before, deck(card("12", { clue: "2 × 6" })), 200).content).toEqual(before);
});

test("a file goes to the card that it is called after, even one with a shared picture", () => {
  const rex = card("T-Rex", { picture: "/decks/pictures/noto-t-rex.svg" });
  const before = deck(rex, card("Árbol"), card("papá"), card("papa"));
  const { content } = takeIn(before, deck(photo("T rex"), photo("Arbol"), photo("Papa")), 200);
  expect(names(content)).toEqual(names(before));
  expect(content.cards.map(({ picture }) => picture?.split("/").at(-1))).toEqual([
    "T rex.webp",
    "Arbol.webp",
    undefined,
    "Papa.webp",
  ]);
});

test("bean.jpg is the picture of a card called Bean, and otherwise the marker", () => {
  const brought = { ...EMPTY, bean: { picture: "/decks/d/pictures/b.webp", artist: "", link: "" } };
  const { content } = takeIn(deck(card("bean")), brought, 200);
  expect([content.bean, content.cards[0]?.picture]).toEqual([null, brought.bean.picture]);
  expect(takeIn(deck(card("cat")), brought, 200).content.bean).toEqual(brought.bean);
});

test("bringing the same twice changes nothing, and what does not fit is counted", () => {
  const brought = deck(photo("Cat"), card("dog", { clue: "barks" }), card("owl"));
  const { content } = takeIn(EMPTY, brought, 200);
  expect(takeIn(content, brought, 200).content).toEqual(content);
  expect(takeIn(EMPTY, brought, 2).leftOut).toBe(1);
});

test("undo takes back what was brought, and keeps what was done since", () => {
  const [cat, dog] = [card("cat", { clue: "purrs" }), card("dog")];
  const taking = takeIn(deck(cat, dog), deck(card("cat", { clue: "miaows" }), card("owl")), 200);
  const pictured = changeCard(taking.content, taking.added[0]?.id ?? "", { picture: "/decks/pictures/x" });
  const later = changeCard(pictured, dog.id, { clue: "barks" });
  expect(takenBack(later, [taking])).toEqual(deck(cat, { ...dog, clue: "barks" }));
});
