import { expect, test, vi } from "vitest";
import type { Deck } from "./decks";
import { translationOf } from "./languages";

vi.mock("../browser/preferences", () => ({ preferences: { value: { language: "en" } } }));
vi.mock("../browser/backend", () => ({ backend: "" }));
vi.stubGlobal("navigator", { languages: [] });

const deckIn = (language: string, name: string, names = {}) =>
  ({ language, cards: [{ name, names }] }) as Deck;

test.each([
  ["the chosen language", deckIn("en", "Moon", { de: "Mond", es: "Luna" }), "", "Luna"],
  ["another, where the new deck is in the chosen one", deckIn("es", "Luna", { en: "Moon" }), "", "Moon"],
  ["another, where the boards are in the chosen one", deckIn("en", "Moon", { es: "Luna" }), "es", "Moon"],
  ["another, where the new deck lacks it", deckIn("en", "Moon", { fr: "Lune" }), "", "Lune"],
  ["nothing, where it could only be the answer", deckIn("es", "Luna"), "", undefined],
])("a call by translation is in %s", (_, deck, cardLanguage, called) => {
  expect(translationOf(deck, 0, { callLanguage: "es", cardLanguage })?.text).toBe(called);
});
