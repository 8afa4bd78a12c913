import { afterEach, expect, test, vi } from "vitest";
import { openBrowser } from "../../../browser/stand-in";

const deck = (id: string, editKey = `key of ${id}`) => ({
  id,
  editKey,
  title: `Árbol 水 ${id}`,
  size: 9,
  expiresAt: 1,
});
const GAME = { code: "BCDFGH", hostKey: "host key", title: "5ºB", startsAt: null, usedAt: 1 };
const BOARD = {
  deck: "loteria",
  board: [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
  ],
};

async function browser(local: Record<string, object> = {}) {
  openBrowser({ local });
  return import("./backup");
}

afterEach(() => vi.restoreAllMocks());

async function linkOf(local: Record<string, object>) {
  const { myThings, writeBackup } = await browser(local);
  return `https://bingo.example/#${writeBackup(myThings())}`;
}

test("a backup brings everything to an empty browser, out of any text around its link", async () => {
  const link = await linkOf({
    decks: { decks: [deck("a")] },
    games: { games: [GAME] },
    picked: { boards: [BOARD] },
  });
  const { readBackup, restore } = await browser();
  const found = readBackup(`\ufeffMy link (${link}).\r\n`);
  expect(typeof found !== "string" && restore(found)).toBe(0);
  vi.resetModules();
  expect((await import("./backup")).myThings()).toEqual({
    decks: [deck("a")],
    games: [GAME],
    boards: [BOARD],
  });
});

test("restoring replaces no key and pushes nothing out, and counts what does not fit", async () => {
  const old = { ...GAME, hostKey: "replaced key" };
  const link = await linkOf({
    decks: { decks: [deck("0", "other"), deck("x"), deck("y")] },
    games: { games: [old] },
  });
  const decks = Array.from({ length: 199 }, (_, id) => deck(`${id}`));
  const { readBackup, restore, myThings } = await browser({ decks: { decks }, games: { games: [GAME] } });
  const found = readBackup(link);
  expect(typeof found !== "string" && restore(found)).toBe(1);
  expect(myThings()).toMatchObject({ decks: [...decks, deck("x")], games: [GAME] });
});

test("a link that is cut short, absent or from a later release says which", async () => {
  vi.spyOn(console, "warn").mockReturnValue();
  const link = await linkOf({ decks: { decks: [deck("a")] } });
  const { readBackup } = await browser();
  const texts = [link.slice(0, -9), "apple, river", `#mine=${btoa('{"format":2}')}`];
  expect(texts.map(readBackup)).toEqual(["damaged", "none", "newer"]);
});
