/**
 * One Socket.IO connection that keeps itself up. Slowness never ends it: a busy gateway only gets busier when
 * its clients reconnect. It polls only while WebSockets fail on a gateway that answers plain HTTP.
 */

import { io, type Socket } from "socket.io-client";
import { backend } from "../browser/backend";
import type { Commands } from "../protocol.gen";
import type { GameEvent, Problem, ServerEvent } from "../state/state";
import { backoffMs, sleep } from "./backoff";
import { type Finding, probeGateway, webSocketOpens } from "./probe";
import { BUILD } from "./release";

export type Command = keyof Commands;
/** A room's `code` goes on the wire as `lobbyCode`. */
type Renamed<Wire> = { [Key in keyof Wire as Key extends "lobbyCode" ? "code" : Key]: Wire[Key] };
export type Fields<Name extends Command> = Renamed<Commands[Name]["fields"]>;
export type Answer<Name extends Command> =
  ({ ok: true } & Commands[Name]["reply"]) | ({ ok: false } & Problem);

export interface Greeting {
  token?: string | undefined;
  /** Those who have a seat are let in before newcomers. */
  returning?: boolean;
}

/** A gateway of release 0.1.0, which a page may meet during a deploy, refuses most rooms without it. */
const VERSION = 2;
const GIVE_UP_MS = 30_000;
/** The gateway answers a newcomer's handshake within 4 s, one way or the other. */
const HUNG_MS = 6000;
/** It keeps someone who has a seat in its queue for up to 20 s. */
const HUNG_RETURNING_MS = 23_000;
const REFUSALS_TO_POLL = 2;
const RETEST_MS = { first: 15_000, longest: 600_000 };

export class Connection {
  private socket: Socket | undefined;
  private timer: number | undefined;
  private phase: "opening" | "open" | "waiting" | "toldToWait" | "closed" = "opening";
  /** Attempts since the last `welcome`. */
  private failures = 0;
  /** WebSockets in a row that failed although the gateway was ready. */
  private refusals = 0;
  private polling = false;
  /** Since the device last slept or changed its network. */
  private webSocketWorked = false;
  private welcomed = false;
  private unanswered = 0;

  constructor(
    private readonly greet: () => Greeting,
    private readonly emit: (event: GameEvent) => void,
  ) {
    this.attempt();
  }

  /** Never rejects, and never queues: a command that waited out a reconnect could land on another round. */
  async send<Name extends Command>(
    name: Name,
    fields: Fields<Name>,
    limitMs = GIVE_UP_MS,
  ): Promise<Answer<Name>> {
    const { socket } = this;
    if (!socket?.connected) return { ok: false, reason: "offline" };
    this.unanswered++;
    const { code, ...rest }: { code?: string } = fields;
    try {
      return await socket.timeout(limitMs).emitWithAck(name, { ...rest, lobbyCode: code });
    } catch {
      return { ok: false, reason: socket.connected ? "no_answer" : "offline" };
    } finally {
      this.unanswered--;
    }
  }

  /** After sleep or a change of network: skips a back-off, and tests a connection that looks alive. */
  async wake(): Promise<void> {
    this.webSocketWorked = false;
    if (this.phase === "waiting") this.attempt();
    // Before its welcome, a connection that is waiting for its seat answers nothing.
    if (this.phase !== "open" || !this.welcomed) return;
    const { socket } = this;
    let silent = true;
    void this.send("clientInfo", {}).then(({ ok }) => {
      silent = false;
      if (ok && socket === this.socket) this.webSocketWorked = !this.polling;
    });
    await sleep(HUNG_MS / 2);
    if (await this.onlyHttpAnswers(() => silent && socket === this.socket)) this.reconnect();
  }

  /** Connects afresh, with whatever `greet` gives then. It does not jump the gateway's queue. */
  reopen(): void {
    if (this.phase !== "toldToWait") this.attempt();
  }

  close(): void {
    this.drop("closed");
  }

  private drop(phase: Connection["phase"]): void {
    this.phase = phase;
    clearTimeout(this.timer);
    this.socket?.off().offAny().disconnect();
    this.socket = undefined;
  }

  private query(): Record<string, string> {
    return this.greet().returning ? { seat: "1" } : {};
  }

  private attempt(): void {
    this.drop("opening");
    this.welcomed = false;
    const { origin, pathname } = new URL(`${backend}/socket.io/`);
    const socket = io(origin, {
      path: pathname,
      query: this.query(),
      // menu-listing.ts asks to be listed when the menu is really on show.
      auth: (give) => give({ token: this.greet().token, menu: false, version: VERSION, build: BUILD }),
      transports: this.polling ? ["polling", "websocket"] : ["websocket"],
      timeout: GIVE_UP_MS,
      forceNew: true,
      reconnection: false,
    });
    this.socket = socket;
    socket.io.on("open", () => socket === this.socket && this.opened(socket));
    socket.onAny((type: string, data: unknown) => {
      if (type === "welcome") {
        this.failures = 0;
        this.welcomed = true;
      }
      if (type === "seatTaken") this.close();
      this.emit({ type, data, at: performance.now() } as ServerEvent);
    });
    socket.on("disconnect", () => this.retry({ gateway: "unreachable" }));
    socket.on("connect_error", () => this.failed(socket));
    const hungMs = this.webSocketWorked && this.greet().returning ? HUNG_RETURNING_MS : HUNG_MS;
    if (!this.polling) this.timer = window.setTimeout(() => this.checkHang(socket), hungMs);
  }

  private opened(socket: Socket): void {
    this.phase = "open";
    this.refusals = 0;
    this.webSocketWorked = !this.polling;
    clearTimeout(this.timer);
    if (!this.polling) return;
    this.retestWebSockets(socket, RETEST_MS.first);
    socket.io.engine.once("upgrade", () => {
      this.polling = false;
    });
  }

  private async failed(socket: Socket): Promise<void> {
    const neverOpened = this.phase === "opening";
    clearTimeout(this.timer);
    const finding = await probeGateway(this.query());
    if (socket !== this.socket) return;
    this.refusals = neverOpened && finding.gateway === "ready" ? this.refusals + 1 : 0;
    if (this.refusals !== REFUSALS_TO_POLL) return this.retry(finding);
    this.polling = true;
    this.attempt();
  }

  private retry({ gateway, retryAfterMs }: Finding): void {
    this.drop(gateway === "busy" ? "toldToWait" : "waiting");
    this.timer = window.setTimeout(() => this.attempt(), backoffMs(this.failures++, retryAfterMs));
    // One failure on a ready gateway is not yet news.
    if (gateway !== "ready" || this.failures > 1)
      this.emit({ type: "connectionLost", busy: gateway === "busy" });
  }

  private reconnect(): void {
    this.emit({ type: "connectionLost", busy: false });
    this.attempt();
  }

  /** Some firewalls swallow a WebSocket's handshake. */
  private async checkHang(socket: Socket): Promise<void> {
    if (!(await this.onlyHttpAnswers(() => socket === this.socket && this.phase === "opening"))) return;
    this.polling = true;
    this.attempt();
  }

  /** Tells a dead path from a slow gateway or a slow line, which would hold up plain HTTP just as much. */
  private async onlyHttpAnswers(stillSilent: () => boolean): Promise<boolean> {
    if (!stillSilent()) return false;
    const asked = performance.now();
    if ((await probeGateway(this.query())).gateway !== "ready") return false;
    await sleep(500 + 2 * (performance.now() - asked));
    return stillSilent();
  }

  private retestWebSockets(socket: Socket, afterMs: number): void {
    const retest = async () => {
      const opens = this.polling && (await webSocketOpens());
      if (socket !== this.socket || !this.polling) return;
      if (!opens) return this.retestWebSockets(socket, Math.min(2 * afterMs, RETEST_MS.longest));
      if (this.unanswered > 0) return this.retestWebSockets(socket, RETEST_MS.first);
      this.polling = false;
      this.reconnect();
    };
    this.timer = window.setTimeout(retest, backoffMs(0, afterMs));
  }
}
