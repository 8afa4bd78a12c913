import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { GameEvent } from "../state/state";
import { Connection } from "./connection";
import { type Finding, probeGateway, webSocketOpens } from "./probe";

/** As much of a Socket.IO socket as a connection uses. The server never answers a command. */
class FakeSocket {
  readonly events = new EventEmitter();
  readonly io = Object.assign(new EventEmitter(), { engine: new EventEmitter() });
  connected = false;
  constructor(readonly transport: string) {}
  on = this.events.on.bind(this.events);
  hear: (type: string, data: unknown) => void = () => {};
  onAny = (hear: FakeSocket["hear"]) => {
    this.hear = hear;
  };
  offAny = () => this;
  disconnect = () => this;
  off = () => this.events.removeAllListeners() && this;
  timeout = (ms: number) => ({ emitWithAck: () => new Promise((_, reject) => setTimeout(reject, ms)) });
}

let sockets: FakeSocket[];
let events: GameEvent[];
let connection: Connection;

vi.mock("../browser/backend", () => ({ backend: "https://bingo.example" }));
vi.mock("./probe");
vi.mock("socket.io-client", () => ({
  io: (_: string, { transports }: { transports: [string] }) =>
    sockets[sockets.push(new FakeSocket(transports[0])) - 1],
}));

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const tried = () => sockets.map(({ transport }) => transport);

function gatewayIs(finding: Finding, afterMs = 0): void {
  vi.mocked(probeGateway).mockImplementation(
    () => new Promise((resolve) => setTimeout(resolve, afterMs, finding)),
  );
}

function open(): void {
  const socket = sockets.at(-1) as FakeSocket;
  socket.connected = true;
  socket.io.emit("open");
}

/** Fails the latest attempt, and gives the time until the next. */
async function fail(): Promise<number> {
  const [count, start] = [sockets.length, Date.now()];
  sockets.at(-1)?.events.emit("connect_error");
  while (sockets.length === count) await pass(10);
  return Date.now() - start;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  [sockets, events] = [[], []];
  connection = new Connection(
    () => ({ returning: true }),
    (event) => events.push(event),
  );
});
afterEach(() => vi.useRealTimers());

test("a gateway that is down is tried ever more slowly, at uneven times, and never by polling", async () => {
  gatewayIs({ gateway: "unreachable" });
  const waits = [];
  for (let attempt = 0; attempt < 12; attempt++) waits.push(await fail());
  expect(waits[0]).toBeLessThan(1000);
  expect(waits.slice(3).every((wait) => wait >= 2000 && wait < 6100)).toBe(true);
  expect(new Set(waits.slice(3)).size).toBeGreaterThan(3);
  expect(tried()).not.toContain("polling");
});

test("a busy gateway is left alone for as long as it asks, whatever the page does", async () => {
  gatewayIs({ gateway: "busy", retryAfterMs: 10_000 });
  for (let attempt = 0; attempt < 3; attempt++) {
    setTimeout(() => connection.wake(), 100);
    setTimeout(() => connection.reopen(), 200);
    expect(await fail()).toBeGreaterThanOrEqual(10_000);
  }
  expect(events.at(-1)).toEqual({ type: "connectionLost", busy: true });
  expect(tried()).not.toContain("polling");
});

test("a slow handshake is waited for, when plain HTTP is as slow", async () => {
  gatewayIs({ gateway: "ready" }, 5000);
  await pass(15_000);
  open();
  await pass(60_000);
  expect(tried()).toEqual(["websocket"]);
});

test("a command that is not answered does not end the connection", async () => {
  gatewayIs({ gateway: "ready" });
  open();
  const answer = connection.send("clientInfo", {});
  await pass(120_000);
  expect([await answer, tried(), events]).toEqual([{ ok: false, reason: "no_answer" }, ["websocket"], []]);
});

test("a return keeps its place in one gateway's queue, though another says that it is ready", async () => {
  gatewayIs({ gateway: "ready" });
  open();
  await fail();
  await pass(20_000);
  expect(tried()).toEqual(["websocket", "websocket"]);
  await pass(5000);
  expect(tried().at(-1)).toBe("polling");
});

test.each([
  ["ready", "welcome", 2],
  ["busy", "welcome", 1],
  ["ready", "nothing yet", 1],
] as const)(
  "after sleep, a silent connection to a gateway that is %s and has said %s leads to %i in all",
  async (gateway, said, count) => {
    gatewayIs({ gateway });
    open();
    if (said === "welcome") sockets[0]?.hear(said, {});
    void connection.wake();
    await pass(5000);
    expect(sockets).toHaveLength(count);
  },
);

test.each(["refused", "swallowed"])(
  "WebSockets that are %s give way to polling, until they work",
  async (how) => {
    gatewayIs({ gateway: "ready" });
    if (how === "swallowed") await pass(7000);
    else while (tried().at(-1) === "websocket") await fail();
    expect(tried()).toEqual([...(how === "refused" ? ["websocket"] : []), "websocket", "polling"]);
    open();
    vi.mocked(webSocketOpens).mockResolvedValue(false);
    await pass(300_000);
    expect(tried().at(-1)).toBe("polling");
    vi.mocked(webSocketOpens).mockResolvedValue(true);
    const count = sockets.length;
    for (let second = 0; second < 900 && sockets.length === count; second++) await pass(1000);
    expect(tried().at(-1)).toBe("websocket");
  },
);
