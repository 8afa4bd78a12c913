import { expect, test } from "vitest";
import { EMPTY, newCard } from "../model/changes";
import { takeIn } from "../model/taking-in";
import { withoutShared, withSuggestions } from "./shared";

const shared = (name: string) => `/decks/pictures/noto-${name}.svg`;
const OWN = "/decks/abc/pictures/0f.webp";
const card = (name: string, picture: string | null = null) => ({ ...newCard(), id: name, name, picture });

test("a suggestion overwrites nothing that the maker did while it was on its way", () => {
  const asked = ["dog", "cat", "cow", "pig", "owl"].map((name) => card(name));
  const found = {
    language: "en",
    pictures: asked.map(({ name }) => ({ label: name, picture: shared(name) })),
  };
  const cards = [card("dog"), { ...card("cat"), name: "hat" }, card("cow", OWN), card("pig"), card("owl")];
  const now = { ...EMPTY, language: "cy", cards: [...cards, card("hog", shared("pig"))] };
  const after = withSuggestions(now, asked, asked.slice(0, 4), found);
  expect(after.cards.map(({ picture }) => picture)).toEqual([
    shared("dog"),
    null,
    OWN,
    null,
    null,
    shared("pig"),
  ]);
  expect(after.language).toBe("cy");
});

test("removing the shared pictures leaves the maker's own", () => {
  const { cards } = withoutShared({ ...EMPTY, cards: [card("dog", shared("dog")), card("cow", OWN)] });
  expect(cards.map(({ picture }) => picture)).toEqual([null, OWN]);
});

test("dog.jpg takes the place of the dog's shared picture, and makes no second card", () => {
  const deck = { ...EMPTY, cards: [card("dog", shared("dog"))] };
  const { content } = takeIn(deck, { ...EMPTY, cards: [card("dog", OWN)] }, 200);
  expect(content.cards.map(({ picture }) => picture)).toEqual([OWN]);
});
