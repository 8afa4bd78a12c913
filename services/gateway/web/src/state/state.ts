import type {
  DeckRef,
  EndReason,
  Goal,
  MenuUpdate,
  Person,
  RoomSettings,
  RoomState,
  RoundWon,
  ServerEvents,
} from "../protocol.gen";

/** A tap that the server has not confirmed. `id` tells it from a later tap on the same cell. */
export interface Tap {
  id: number;
  round: number;
  board: number;
  row: number;
  col: number;
  marked: boolean;
}

/** What a player holds: rows of the deck's cards, each by its place in the deck. */
export type Board = number[][];

/** How a round was won. `board` and `cells` are the winner's. */
export type Result = Pick<RoundWon, "winnerId" | "cells"> & { board: Board };

/** The wire calls a board a card, and a room's code its lobby's. Those names stop in room.ts and round.ts. */
type OlderNames = "lobbyCode" | "card" | "cards" | "marks" | "allMarks" | "result";

/** A snapshot with every field that the wire may leave out. */
type Snapshot = Omit<
  Required<RoomState>,
  OlderNames | "nextCallInMs" | "hostAwayMs" | "nextRoundInMs" | "tie"
>;

/** The wire's room, with its "in so many ms" turned into moments on the clock that stamps the events. */
export interface Room extends Snapshot {
  code: string;
  settings: Required<RoomSettings>;
  /** The deck of the round on show. In a lobby it is `deck`, the one chosen. */
  roundDeck: DeckRef;
  /** What wins now, or in a lobby what will win first. */
  goal: Goal;
  /** The player's boards, and their stored marks. Both are empty without one. */
  boards: Board[];
  marks: boolean[][][];
  result: Result | null;
  nextRoundAt: number | null;
  /** `leftMs` remained at `at`. It runs down only while `callsRun`. Null when calls are made by hand. */
  nextCall: { leftMs: number; at: number } | null;
  hostAwayUntil: number | null;
  tie: { name: string; closesAt: number } | null;
  /** Boards that wait for their `gameStarted`, so that the whole view changes round in one step. */
  dealt: { round: number; boards: Board[] } | null;
  taps: Tap[];
  /** The place of this player's accepted claim in this stage, which no event tells of until a tie window closes. */
  claimedPlace: number | null;
  /** A call never arrived, so the calls after it are held back until the next `roomState`. */
  missedCall: boolean;
}

/** Why the player is back at the menu without having asked. */
export type ExitReason = EndReason | "kicked" | "gone";

/** `reason` is a refusal's or one of the client's own. `message` serves for reasons newer than this build. */
export interface Problem {
  reason: string;
  message?: string;
  retryAfterMs?: number | null;
}

export interface State {
  connection: "connecting" | "online" | "offline" | "taken";
  /** False while the gateway has lost Redis. */
  serviceUp: boolean;
  /** False where the operator has turned public tables off. */
  publicTables: boolean;
  me: Person | null;
  menu: MenuUpdate;
  /** On the way into a room by an invite or a remembered seat, so the menu is not shown. */
  entering: boolean;
  /** The gateway is too busy, and the page is waiting its turn. */
  waiting: boolean;
  /** Why the way in has stopped: the room wants a name, or will not let a big screen in. */
  refusal: Problem | null;
  /** The tab is, or just was, a big screen. An audience sees it, so it does not fall back to the menu. */
  projected: boolean;
  room: Room | null;
  exitReason: ExitReason | null;
  /** The code of the room that the player was last in. */
  lastCode: string | null;
  /** The claim code of a winner whose room has just ended, since the prize may be still to give. */
  lastClaimCode: string | null;
  problem: Problem | null;
}

export type ServerEvent = {
  [Name in keyof ServerEvents]: { type: Name; data: ServerEvents[Name]; at: number };
}[keyof ServerEvents];

export type LocalEvent =
  | { type: "connecting" }
  | { type: "connectionLost"; busy: boolean }
  | { type: "entering"; projected: boolean; waiting?: boolean; refusal?: Problem }
  | { type: "left"; exitReason: ExitReason | null }
  | { type: "renamed"; name: string }
  | { type: "tapped"; tap: Tap }
  | { type: "tapAnswered"; tap: Tap; stored: boolean }
  | { type: "claimed"; data: { round: number; stage: number; place: number } }
  | { type: "roomChanged"; change: Partial<Room> }
  | { type: "problem"; problem: Problem | null };

export type GameEvent = ServerEvent | LocalEvent;

export const initialState: State = {
  connection: "connecting",
  serviceUp: true,
  publicTables: true,
  me: null,
  menu: { count: 0, players: [] },
  entering: false,
  waiting: false,
  refusal: null,
  projected: false,
  lastCode: null,
  lastClaimCode: null,
  room: null,
  exitReason: null,
  problem: null,
};
