import { expect, test } from "vitest";
import type { Content, Draft } from "../../deck-tools/types";
import { changeCard, EMPTY, moveCard, newCard, removeCard, takeIn } from "./changes";
import { History } from "./history";
import { merge } from "./merge";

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

test("a picture goes to the card of its name, and bringing it twice adds nothing", () => {
  const brought = deck(card("B", { picture: "/b" }), card("d", { picture: "/d" }));
  const { content } = takeIn(base, brought, 200);
  expect(content.cards.map(({ name, picture }) => [name, picture])).toEqual([
    ["a", null],
    ["b", "/b"],
    ["c", null],
    ["d", "/d"],
  ]);
  expect(takeIn(content, brought, 200).content).toEqual(content);
});

test("cards past the limit are counted", () => {
  const { content, leftOut } = takeIn(base, deck("d", "e", "f"), 4);
  expect([names(content), leftOut]).toEqual(["a b c d", 2]);
});
