import { expect, test } from "vitest";
import type { Content, Draft } from "../../deck-tools/types";
import { BEAN, changeCard, EMPTY, moveCard, newCard, removeCard, setPicture } from "./changes";
import { History } from "./history";
import { merge } from "./merge";
import { takeIn } from "./taking-in";

const card = (name: string, more: Partial<Draft> = {}): Draft => ({ ...newCard(), id: name, name, ...more });
const deck = (...cards: (string | Draft)[]): Content => ({
  ...EMPTY,
  cards: cards.map((each) => (typeof each === "string" ? card(each) : each)),
});
const names = ({ cards }: Content) => cards.map(({ name }) => name).join(" ");
const base = deck("a", "b", "c");

test("changes to different things are all kept, with no question", () => {
  const mine = moveCard(changeCard(deck("a", "b", "c", "mine"), "a", { clue: "first" }), "c", 0);
  const theirs = { ...changeCard(deck("a", "theirs", "c"), "a", { name: "A" }), title: "Ours" };
  const { content, clashes } = merge(base, mine, theirs, "mine");
  expect(clashes).toEqual([]);
  expect(names(content)).toBe("c A theirs mine");
  expect([content.title, content.cards[1]?.clue]).toEqual(["Ours", "first"]);
});

test.each([
  ["name", changeCard(base, "b", { name: "x" }), changeCard(base, "b", { name: "y" })],
  ["card", removeCard(base, "b"), changeCard(base, "b", { name: "y" })],
  ["order", moveCard(base, "a", 2), moveCard(base, "c", 0)],
  ["title", { ...base, title: "x" }, { ...base, title: "y" }],
])("two changes to one %s clash, and either side can stand", (field, mine, theirs) => {
  expect(merge(base, mine, theirs, "mine")).toMatchObject({ content: mine, clashes: [{ field }] });
  expect(merge(base, mine, theirs, "theirs").content).toEqual(theirs);
  expect(merge(base, mine, mine, "theirs")).toEqual({ content: mine, clashes: [] });
});

test("undo takes back a word as one step, and leaves what came from elsewhere", () => {
  const history = new History();
  const typed = changeCard(base, "a", { name: "an" });
  history.record(base, typed, "name");
  const approved = changeCard(typed, "b", { artist: "Ana" });
  const typedOn = changeCard(approved, "a", { name: "ant" });
  history.record(approved, typedOn, "name");

  const undone = history.travel("undo", typedOn);
  expect(undone).toEqual(changeCard(base, "b", { artist: "Ana" }));
  expect(history.travel("redo", undone)).toEqual(typedOn);
});

test("different languages of one card, or of the title, do not clash", () => {
  const start = deck(card("a", { names: { de: "Hund" }, moreClues: [{ clue: "barks", clues: {} }] }));
  const translated = (code: string, names = {}) => ({
    ...changeCard(start, "a", {
      names: { ...names, [code]: code },
      clues: { [code]: code },
      moreClues: [{ clue: "barks", clues: { [code]: code } }],
    }),
    titles: { [code]: code },
  });
  const { content, clashes } = merge(start, translated("es"), translated("fr", { de: "Hund" }), "mine");
  const both = { es: "es", fr: "fr" };
  expect(clashes).toEqual([]);
  expect(content.titles).toEqual(both);
  expect(content.cards).toEqual([
    card("a", { names: both, clues: both, moreClues: [{ clue: "barks", clues: both }] }),
  ]);
});

const ana = { artist: "Ana", link: "https://example.com/ana" };
const nobody = { artist: "", link: "" };

test("a new picture does not take the last one's credit", () => {
  const drawn = { ...deck(card("a", { picture: "/1", ...ana })), bean: { picture: "/b", ...ana } };
  expect(setPicture(drawn, "a", "/2", null).cards[0]).toMatchObject({ picture: "/2", ...nobody });
  expect(setPicture(drawn, "a", null, null).cards[0]).toMatchObject({ picture: null, ...nobody });
  expect(setPicture(drawn, BEAN, "/2", null).bean).toEqual({ picture: "/2", ...nobody });
  expect(setPicture(drawn, "a", "/1", null)).toEqual(drawn);
});

test("a credit that was typed ahead of its picture stays", () => {
  expect(setPicture(deck(card("a", ana)), "a", "/1", null).cards[0]).toMatchObject(ana);
  const retyped = deck(card("a", { picture: "/1", ...ana, artist: "Beto" }));
  expect(setPicture(retyped, "a", "/2", null, ana).cards[0]).toMatchObject({ artist: "Beto", link: "" });
});

test("a credit stays with its picture through a clash and an import", () => {
  const mine = changeCard(base, "a", { picture: "/mine" });
  const approved = changeCard(base, "a", { picture: "/ana", ...ana });
  expect(merge(base, mine, approved, "mine").content).toEqual(mine);

  const brought = deck(card("a", { picture: "/beto", artist: "Beto" }));
  expect(takeIn(deck(card("a", ana)), brought, 9).content).toEqual(brought);
});
