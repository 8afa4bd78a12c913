import { expect, test } from "vitest";
import type { DeckSummary } from "../../../net/decks";
import { inShelfOrder, matching } from "./finding";

function deck(id: string, fields: Partial<DeckSummary>): DeckSummary {
  return { id, version: id, title: "", titles: {}, builtIn: true, artists: [], previews: [], ...fields };
}
const DECKS = [
  deck("a", { title: "Animals", titles: { es: "Animales" }, topics: ["words"] }),
  deck("b", { title: "Halloween", topics: ["parties"] }),
  deck("c", { title: "Lotería del club", artists: ["Sofía"], builtIn: false }),
  deck("d", { title: "Flag quiz", builtIn: false, featured: true }),
];

test.each([
  ["", "abcd"],
  ["animal bingo", "a"],
  ["ANIMALES", "a"],
  ["Halloween cards to print", "b"],
  ["fiestas", "b"],
  ["loteria sofia", "c"],
  ["flags", "d"],
  ["animal flags", ""],
  ["(", ""],
])("%j finds %j", (query, ids) => {
  const found = matching(DECKS, query, (topic) => (topic === "parties" ? "Fiestas" : "Palabras"));
  expect(found.map(({ id }) => id).join("")).toBe(ids);
});

test("community art comes first", () => {
  expect(inShelfOrder(DECKS).map(({ id }) => id)).toEqual(["d", "c", "a", "b"]);
});
