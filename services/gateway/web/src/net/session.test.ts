import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { GameEvent } from "../state/state";
import type { Greeting } from "./connection";

const CODE = "BCDFGH";
const ANA = { id: "ana", token: "ana's token" };
const SEATED = { ...ANA, destination: { code: CODE } };
const SAVED = { ...ANA, code: CODE, name: "Ana", closed: true };

/** The gateway's end of the connection: what it was sent, and how it answers. */
const gateway = vi.hoisted(() => ({
  greet: (): Greeting => ({}),
  sent: [] as { name: string; fields: object; answer(reply: object): void }[],
}));

vi.mock("./connection", () => ({
  Connection: class {
    constructor(greet: () => Greeting) {
      gateway.greet = greet;
    }
    send = (name: string, fields: object) =>
      new Promise((answer) => gateway.sent.push({ name, fields, answer }));
    reopen() {}
  },
}));

function storage(values: Record<string, object>) {
  const items = new Map(
    Object.entries(values).map(([key, value]) => [`iconix.${key}`, JSON.stringify({ ...value, format: 1 })]),
  );
  return {
    getItem: items.get.bind(items),
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
}

/** Loads the page at an address, with what the tab and the browser had stored. */
async function load(
  { hash = "", tab = {}, seats = [] as object[] },
  beforeConnecting = (_cancel: () => void) => {},
) {
  const globals = {
    window: globalThis,
    name: "",
    location: new URL(`https://bingo.example/${hash}`),
    history: { state: null },
    document: { querySelector: () => null },
    navigator: {},
    addEventListener() {},
    BroadcastChannel: undefined,
    sessionStorage: storage({ tab }),
    localStorage: storage({ seats: { seats: seats.map((seat) => ({ savedAt: Date.now(), ...seat })) } }),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const session = {
    ...(await import("./session")),
    ...(await import("./invites")),
    ...(await import("./joining")),
  };
  const { dispatch, state } = await import("../state/store");
  const { savedSeat } = await import("../browser/seats");
  const starting = session.startSession();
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
    seat: () =>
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
      }),
  };
}

const asked = () => gateway.sent.map(({ name }) => name);

async function refuse(reason: string, more = {}, command = gateway.sent.at(-1)) {
  command?.answer({ ok: false, reason, ...more });
  await vi.advanceTimersByTimeAsync(0);
}

beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers();
  gateway.sent = [];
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
    expect(gateway.greet()).toEqual({ token: undefined, returning: false });
    expect(page.offer.peek()).toMatchObject(ANA);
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
  const stranger = { id: "new", token: "new token" };

  test("waits while this browser's old seat in that room is on offer", async () => {
    const page = await load({ hash: `#code=${CODE}`, seats: [SAVED] });
    await page.welcome(null, stranger);
    expect(asked()).toEqual([]);
    page.declineOffer({ ...SAVED, savedAt: 0 });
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
