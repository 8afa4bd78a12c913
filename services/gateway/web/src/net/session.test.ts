import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { openBrowser } from "../browser/stand-in";
import type { GameEvent } from "../state/state";
import type { Greeting } from "./connection";

const CODE = "BCDFGH";
const ANA = { id: "ana", token: "ana's token" };
const SEATED = { ...ANA, destination: { code: CODE } };
const stranger = { id: "next", token: "next token" };
const SAVED = { ...ANA, code: CODE, name: "Ana", closed: true };

/** The gateway's end of the connection: what it was sent, and how it answers. */
const gateway = vi.hoisted(() => ({
  greet: (): Greeting => ({}),
  /** The connections after the page's own. */
  others: [] as { greet(): Greeting; emit(event: object): void }[],
  connected: false,
  sent: [] as { name: string; fields: object; answer(reply: object): void }[],
}));

vi.mock("./connection", () => ({
  Connection: class {
    constructor(greet: () => Greeting, emit: (event: object) => void) {
      if (gateway.connected) gateway.others.push({ greet, emit });
      else gateway.greet = greet;
      gateway.connected = true;
    }
    send = (name: string, fields: object) =>
      new Promise((answer) => gateway.sent.push({ name, fields: { ...fields }, answer }));
    reopen() {}
    close() {}
  },
}));

/** Loads the page at an address, with what the tab and the browser had stored. */
async function load(
  { hash = "", name = "", tab = {}, seats = [] as object[] },
  beforeConnecting = (_cancel: () => void) => {},
) {
  const kept = { seats: seats.map((seat) => ({ savedAt: Date.now(), ...seat })) };
  openBrowser({ hash, session: { tab }, local: { seats: kept, preferences: { name } } });
  const session = {
    ...(await import("./session")),
    ...(await import("./invites")),
    ...(await import("./joining")),
    ...(await import("./entry")),
    ...(await import("./actions")),
    ...(await import("../browser/preferences")),
  };
  const { dispatch, state } = await import("../state/store");
  const { savedSeat } = await import("../browser/seats");
  const starting = session.startSession();
  (await import("./removal")).followRemoval();
  beforeConnecting(session.startOver);
  await starting;

  async function hear(type: string, data: object = {}) {
    dispatch({ type, data, at: 0 } as GameEvent);
    await vi.advanceTimersByTimeAsync(0);
  }
  return {
    ...session,
    hear,
    state: () => state.peek(),
    seatIsKept: () => savedSeat({ id: ANA.id }) !== null,
    welcome: (lobbyCode: string | null = null, { id, token } = ANA) =>
      hear("welcome", { playerId: id, token, lobbyCode }),
    seat: (more = {}) =>
      hear("roomState", {
        ...{
          lobbyCode: CODE,
          phase: "playing",
          round: 1,
          settings: {},
          deck: {},
          calledIcons: [],
          winners: [],
        },
        ...{ seat: { id: ANA.id, name: "Ana" }, card: [[0]], marks: [[false]] },
        ...more,
      }),
  };
}

const asked = () => gateway.sent.map(({ name }) => name);

async function refuse(reason: string, more = {}, command = gateway.sent.at(-1)) {
  command?.answer({ ok: false, reason, ...more });
  await vi.advanceTimersByTimeAsync(0);
}

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(gateway, { sent: [], others: [], connected: false });
});
afterEach(() => vi.useRealTimers());

describe("the way back", () => {
  test("a seat that the gateway still knows needs no asking, and goes ahead of newcomers", async () => {
    const page = await load({ tab: SEATED });
    expect(gateway.greet()).toEqual({ token: ANA.token, returning: true });
    await page.welcome(CODE);
    expect(asked()).toEqual([]);
  });

  test("a seat that was freed is asked for again", async () => {
    const page = await load({ tab: SEATED });
    await page.welcome();
    expect(gateway.sent).toMatchObject([{ name: "joinGame", fields: { code: CODE } }]);
  });

  test("a refusal on an earlier connection is not acted on", async () => {
    const page = await load({ tab: SEATED, seats: [SAVED] });
    await page.welcome();
    await page.hear("connectionLost");
    await page.welcome();
    await refuse("no_such_room", {}, gateway.sent[0]);
    expect(page.state()).toMatchObject({ entering: true, exitReason: null });
  });

  test.each([
    ["room_full", true],
    ["room_locked", true],
    ["banned", true],
    ["no_such_room", false],
  ])("after %s, is the seat kept? %s", async (reason, kept) => {
    const page = await load({ tab: SEATED, seats: [SAVED] });
    await page.welcome();
    await refuse(reason);
    expect([page.state().entering, page.seatIsKept()]).toEqual([false, kept]);
  });

  test("a removed player asks again on each connection, so that an undo reaches them", async () => {
    const page = await load({ tab: SEATED });
    await page.welcome(CODE);
    await page.seat();
    await page.hear("kicked");
    await page.hear("connectionLost");
    await page.welcome();
    expect(asked()).toEqual(["joinGame"]);
    await refuse("banned");
    await page.seat();
    expect(page.state()).toMatchObject({ exitReason: null, room: { code: CODE } });
  });

  test("cancelling before the tab has even recalled who it is leaves the seat on offer", async () => {
    const page = await load({ tab: SEATED, seats: [SAVED] }, (cancel) => cancel());
    expect(gateway.greet()).toEqual({ token: undefined, returning: true });
    expect(page.offers.peek()).toMatchObject([ANA]);
  });

  test("a missed call asks for the room once, however many calls follow it", async () => {
    const page = await load({ tab: SEATED });
    await page.welcome(CODE);
    await page.seat();
    for (const number of [2, 3]) await page.hear("newIcon", { round: 1, number, icon: number });
    expect([asked(), page.state().room?.calledIcons]).toEqual([["joinGame"], []]);
  });
});

describe("an invite", () => {
  test("waits while this browser's old seat in that room is on offer", async () => {
    const page = await load({ hash: `#code=${CODE}`, seats: [SAVED] });
    await page.welcome(null, stranger);
    expect(asked()).toEqual([]);
    page.declineOffers();
    expect([asked(), page.seatIsKept()]).toEqual([["joinGame"], true]);
  });

  test("does not pull a player out of the room that they are in", async () => {
    const page = await load({ hash: "#code=ZZZZZZ", tab: SEATED });
    await page.welcome(CODE);
    await page.seat();
    expect([asked(), page.state().problem?.reason]).toEqual([[], "already_in_room"]);
  });

  test("waits as long as a busy gateway asks, and no longer once it is cancelled", async () => {
    const page = await load({ hash: `#code=${CODE}` });
    await page.welcome();
    await refuse("busy", { retryAfterMs: 10_000 });
    await vi.advanceTimersByTimeAsync(9999);
    expect([asked().length, page.state().waiting]).toEqual([1, true]);
    await vi.advanceTimersByTimeAsync(5001);
    expect(asked().length).toBe(2);
    await refuse("busy", { retryAfterMs: 10_000 });
    page.startOver();
    await vi.advanceTimersByTimeAsync(60_000);
    expect([asked().length, page.state().waiting]).toEqual([2, false]);
  });

  test("stops for a name where the room wants one", async () => {
    const page = await load({ hash: `#code=${CODE}` });
    await page.welcome();
    await refuse("name_required");
    expect(page.state().refusal?.reason).toBe("name_required");
    page.enterAs("Ana");
    expect(gateway.sent.at(-1)?.fields).toMatchObject({ code: CODE, name: "Ana" });
  });

  test("to watch never acts as the tab's player, and keeps its key over a reconnect", async () => {
    const page = await load({ hash: `#watch=${CODE}&key=KEY`, tab: SEATED });
    expect(gateway.greet().token).toBeUndefined();
    await page.welcome(null, stranger);
    await page.hear("roomState", {
      lobbyCode: CODE,
      phase: "lobby",
      settings: {},
      deck: {},
      seat: null,
      winners: [],
    });
    await page.hear("connectionLost");
    await page.welcome(null, stranger);
    const watching = { name: "watchGame", fields: { code: CODE, screenKey: "KEY" } };
    expect(gateway.sent).toMatchObject([watching, watching]);
  });
});

const lastSent = () => gateway.sent.at(-1);

describe("a shared tablet", () => {
  const CLASS = { settings: { requireName: true, generatedNames: true } };

  test("asks each pupil at the door, and is someone new once a named pupil has gone", async () => {
    const page = await load({ hash: `#code=${CODE}` });
    await page.welcome();
    await refuse("name_required");
    page.enterAs("Ana Pérez");
    await page.seat(CLASS);
    await page.hear("gameEnded", { reason: "new_session" });
    expect([gateway.greet().token, page.preferences.peek().name]).toEqual([undefined, ""]);
    await page.welcome(null, stranger);
    void page.joinGame("", CODE);
    await vi.advanceTimersByTimeAsync(0);
    expect(lastSent()?.fields).toMatchObject({ name: "Player_NEXT" });
    await refuse("name_required");
    expect(page.state()).toMatchObject({
      entering: true,
      refusal: { reason: "name_required" },
      problem: null,
    });
  });

  test.each([
    [CLASS, "Bea"],
    [{}, "Ana Pérez"],
  ])("remembers a name typed with the code only if the room shows it: %j", async (kind, remembered) => {
    const page = await load({ name: "Bea" });
    await page.welcome();
    void page.joinGame("Ana Pérez", CODE);
    await vi.advanceTimersByTimeAsync(0);
    expect(lastSent()?.fields).toMatchObject({ name: "Ana Pérez" });
    await page.seat(kind);
    expect(page.preferences.peek().name).toBe(remembered);
  });

  test.each([
    [{ generatedNames: true }, ["Player_ANA"]],
    [{}, ["Player_ANA", "Bea"]],
  ])("gives a remembered name only to a room that shows it: %j", async (settings, names) => {
    const page = await load({ hash: `#code=${CODE}`, name: "Bea" });
    await page.welcome();
    await page.seat({ settings, seat: { id: ANA.id, name: "Player_ANA" } });
    expect(gateway.sent).toMatchObject(names.map((name) => ({ fields: { name } })));
  });

  test("offers every pupil's seat back, at the menu and at the room's door", async () => {
    const seats = [SAVED, { ...SAVED, id: "bea", name: "Bea" }];
    for (const hash of ["", `#code=${CODE}`]) {
      const page = await load({ hash, seats });
      await vi.advanceTimersByTimeAsync(0);
      expect(page.offers.peek()).toMatchObject([{ name: "Ana" }, { name: "Bea" }]);
    }
  });
});

describe("a removed player who taps Play", () => {
  async function atATable() {
    const page = await load({ tab: SEATED });
    await page.welcome(CODE);
    await page.seat();
    await page.hear("kicked", { lobbyCode: CODE });
    void page.enterBy("quickPlay", {});
    await page.welcome(null, stranger);
    await page.seat({ lobbyCode: "TABLE1", isPublic: true, seat: stranger });
    return page;
  }

  test("leaves the table for their seat when the host undoes it", async () => {
    await atATable();
    expect(gateway.others.map(({ greet }) => greet().token)).toEqual([ANA.token]);
    gateway.others[0]?.emit({ type: "roomState" });
    lastSent()?.answer({ ok: true });
    await vi.advanceTimersByTimeAsync(0);
    expect([asked(), gateway.greet()]).toEqual([
      ["quickPlay", "leaveGame"],
      { token: ANA.token, returning: true },
    ]);
  });

  test("is still the removed player after leaving the table", async () => {
    const page = await atATable();
    await page.hear("gameEnded", { reason: "room_lost" });
    expect(gateway.greet().token).toBe(ANA.token);
  });
});

test("a moderator's link adds to the seat of the tab that it is opened in", async () => {
  const page = await load({ tab: SEATED });
  await page.welcome(CODE);
  await page.seat();
  location.hash = `watch=${CODE}&mod=KEY`;
  void page.followAddress();
  expect(gateway.sent).toMatchObject([{ name: "joinGame", fields: { code: CODE, moderatorKey: "KEY" } }]);
});

test("a host's big screen that was relieved while it was away comes back as a screen", async () => {
  const page = await load({ tab: SEATED });
  await page.welcome(CODE);
  await page.seat({ isHost: true, card: null, screenKey: "KEY" });
  await page.hear("connectionLost");
  await page.welcome();
  expect(gateway.sent).toMatchObject([{ name: "watchGame", fields: { screenKey: "KEY" } }]);
});

test.each([
  ["round_over", 1, true, "beaten"],
  ["round_over", 1, false, undefined],
  ["no_pattern", 2, true, "beaten"],
  ["no_pattern", 2, false, "no_pattern"],
])(
  "a claim refused as %s, of %i prizes, with a pattern (%s), shows %s",
  async (reason, stages, marked, shown) => {
    const page = await load({ tab: SEATED });
    await page.welcome(CODE);
    const card = [0, 3, 6].map((first) => [first, first + 1, first + 2]);
    const goal = { stage: 1, stages, pattern: ["row"] };
    await page.seat({ card, marks: card.map((row) => row.map(() => marked)), calledIcons: [0, 1, 2], goal });
    const { room } = page.state();
    void (room && page.claim(room));
    await refuse(reason);
    expect(page.state().problem?.reason).toBe(shown);
  },
);
