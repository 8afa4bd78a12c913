import { describe, expect, test } from "vitest";
import { FREE, type RoomState, type ServerEvents, type Winner } from "../protocol.gen";
import { range } from "./board";
import { reduce } from "./reducer";
import { hasBingo, hasEarlyMark, isMarked, msToNextCall, myPlace } from "./selectors";
import { type GameEvent, initialState, type Room, type ServerEvent, type Tap } from "./state";

const BOARD = [0, 4, 8, 12].map((first) => [first, first + 1, first + 2, first + 3]);
const BLANK = BOARD.map((line) => line.map(() => false));
const ANA = { id: "ana", name: "Ana", ready: false, isHost: false, connected: true };

/** A test gives only the fields that the reducer reads. */
type Some<Whole> = { [Key in keyof Whole]?: Some<Whole[Key]> };

function heard<Name extends keyof ServerEvents>(
  type: Name,
  data: Some<ServerEvents[Name]>,
  at = 0,
): GameEvent {
  return { type, data, at } as ServerEvent;
}

const ROSTER = { count: 1, readyCount: 0, waitingCount: 0, watcherCount: 0, players: [ANA], scoreboard: [] };

function snapshot(changes: Some<RoomState> = {}): GameEvent {
  return heard("roomState", {
    ...ROSTER,
    lobbyCode: "BCDFGH",
    shareUrl: "https://bingo.example/#code=BCDFGH",
    phase: "playing",
    round: 1,
    settings: {
      pattern: ["row"],
      callSpeed: 5000,
      deck: "loteria",
      locked: false,
      hostPlays: true,
      generatedNames: false,
      tieWindowMs: 0,
      places: 1,
      hints: false,
      hideCode: false,
    },
    deck: { id: "loteria", version: "v1" },
    hostAwayMs: null,
    seat: ANA,
    isHost: false,
    screenKey: null,
    calledIcons: [],
    nextCallInMs: 5000,
    card: BOARD,
    marks: BLANK,
    tie: null,
    winners: [],
    result: null,
    commitment: "c1",
    proof: null,
    paperCount: 0,
    ...changes,
  });
}

const stateAfter = (...events: GameEvent[]) => [snapshot(), ...events].reduce(reduce, initialState);
const roomAfter = (...events: GameEvent[]) => stateAfter(...events).room as Room;
const tap = (id: number, marked: boolean, col = 0): Tap => ({ id, round: 1, board: 0, row: 0, col, marked });
const tapped = (each: Tap): GameEvent => ({ type: "tapped", tap: each });
const answered = (each: Tap, stored: boolean): GameEvent => ({ type: "tapAnswered", tap: each, stored });
const call = (number: number, icon: number, at = 0) =>
  heard("newIcon", { round: 1, number, icon, nextCallInMs: 5000 }, at);
const secondRound = heard("gameStarted", { round: 2, pattern: ["x"], callSpeed: 1000, commitment: "c2" });
const winner = (id: string, place: number): Winner => ({
  id,
  name: id,
  wins: ["Row 1"],
  place,
  paper: false,
});
const win = (...winners: Winner[]) => ({
  round: 1,
  winner: "",
  winnerId: "",
  wins: [],
  card: BOARD,
  cells: BLANK,
  winners,
});

describe("a mark", () => {
  test("shows before the server answers, and goes if it refuses", () => {
    expect(isMarked(roomAfter(tapped(tap(1, true))), 0, 0)).toBe(true);
    expect(isMarked(roomAfter(tapped(tap(1, true)), answered(tap(1, true), false)), 0, 0)).toBe(false);
  });

  test("stays when its answer comes before its event", () => {
    const room = roomAfter(tapped(tap(1, true)), answered(tap(1, true), true));
    expect([isMarked(room, 0, 0), room.taps]).toEqual([true, []]);
  });

  test("does not flicker back when an earlier tap is confirmed", () => {
    const stored = heard("cardUpdate", { round: 1, row: 0, col: 0, marked: true });
    const room = roomAfter(tapped(tap(1, true)), tapped(tap(2, false)), stored, answered(tap(1, true), true));
    expect(isMarked(room, 0, 0)).toBe(false);
  });

  test("outlives a snapshot of its own round, but not of another round or room", () => {
    const kept = (changes: Some<RoomState>) =>
      isMarked(roomAfter(tapped(tap(1, true)), snapshot(changes)), 0, 0);
    expect([kept({}), kept({ round: 2 }), kept({ lobbyCode: "ZZZZZZ" })]).toEqual([true, false, false]);
  });

  test("from the last round never lands on the new card", () => {
    const late = [
      answered(tap(1, true), true),
      heard("cardUpdate", { round: 1, row: 0, col: 0, marked: true }),
    ];
    const room = roomAfter(
      tapped(tap(1, true)),
      heard("init", { round: 2, card: BOARD }),
      secondRound,
      ...late,
    );
    expect([room.marks, room.taps]).toEqual([[BLANK], []]);
  });
});

describe("a round", () => {
  test("of several prizes ends on the last prize's board", () => {
    const lastPrize = { winnerId: "bea", card: [...BOARD].reverse(), cells: [[true]] };
    const { result } = roomAfter(heard("gameOver", { ...win(winner("ana", 1)), lastPrize }));
    expect(result).toEqual({ winnerId: "bea", board: lastPrize.card, cells: lastPrize.cells });
  });

  test("changes board, calls and result in one step", () => {
    const card = [...BOARD].reverse();
    const ended = [call(1, 7), heard("gameOver", win(winner("ana", 1))), heard("init", { round: 2, card })];
    expect(roomAfter(...ended)).toMatchObject({ phase: "over", boards: [BOARD], calledIcons: [7] });
    expect(roomAfter(...ended, secondRound)).toMatchObject({
      phase: "playing",
      boards: [card],
      calledIcons: [],
      result: null,
      winners: [],
      commitment: "c2",
      settings: { pattern: ["x"] },
    });
  });

  test("leaves whoever is dealt no board without the old one", () => {
    expect(roomAfter(secondRound)).toMatchObject({ boards: [], marks: [] });
  });

  test("counts a call once", () => {
    expect(roomAfter(call(1, 7), call(1, 7), call(2, 9)).calledIcons).toEqual([7, 9]);
  });

  test("counts down only while the calls run", () => {
    const paused = heard("gamePaused", { round: 1, nextCallInMs: 3000 }, 3000);
    const resumed = heard("gameResumed", { round: 1, nextCallInMs: 3000 }, 60_000);
    expect(msToNextCall(roomAfter(call(1, 7, 1000)), 3000)).toBe(3000);
    expect(msToNextCall(roomAfter(paused), 50_000)).toBe(3000);
    expect(msToNextCall(roomAfter(paused, resumed), 61_000)).toBe(2000);
  });

  test("is a Bingo only when a chosen pattern is both marked and called", () => {
    const marks = [0, 1, 2, 3].map((col) => tapped(tap(col, true, col)));
    const calls = [0, 1, 2, 3].map((icon) => call(icon + 1, icon));
    expect(hasBingo(roomAfter(...marks, ...calls.slice(0, 3)))).toBe(false);
    expect(hasBingo(roomAfter(...marks.slice(0, 3), ...calls))).toBe(false);
    expect(hasBingo(roomAfter(...marks, ...calls))).toBe(true);
  });

  test("goes on after a shared place, and keeps its winners", () => {
    const opened = heard("bingoClaimed", { round: 1, name: "Luis", closesInMs: 3000 }, 500);
    const claimed: GameEvent = { type: "claimed", data: { round: 1, stage: 1, place: 1 } };
    expect(roomAfter(opened)).toMatchObject({ tie: { name: "Luis", closesAt: 3500 }, nextCall: null });
    expect([myPlace(roomAfter(opened)), myPlace(roomAfter(opened, claimed))]).toEqual([null, 1]);
    const first = heard("placeWon", {
      ...win(winner("luis", 1), winner("eva", 1)),
      place: 1,
      nextCallInMs: 5000,
    });
    const second = heard("placeWon", { ...win(winner("ana", 2)), place: 2, nextCallInMs: 5000 });
    const room = roomAfter(opened, first, second);
    expect([room.phase, room.tie, room.winners.length, myPlace(room)]).toEqual(["playing", null, 3, 2]);
  });

  test("takes only its own proof", () => {
    const proof = (round: number) =>
      heard("roundRevealed", { proof: { round, commitment: "c", salt: "s", order: [] } });
    expect(roomAfter(heard("allIconsCalled", { round: 1 }), proof(1))).toMatchObject({
      phase: "over",
      proof: { round: 1 },
    });
    expect(roomAfter(secondRound, proof(1)).proof).toBeNull();
  });
});

describe("the room", () => {
  test("knows until when an absent host is awaited", () => {
    expect(roomAfter(heard("playerUpdate", { ...ROSTER, hostAwayMs: 9000 }, 1000)).hostAwayUntil).toBe(
      10_000,
    );
  });

  test("stays on show while the connection is down", () => {
    expect(stateAfter({ type: "connectionLost", busy: false })).toMatchObject({
      connection: "offline",
      room: { boards: [BOARD] },
    });
  });

  test("is left with a reason, and late events do not bring it back", () => {
    const ended = heard("gameEnded", { reason: "host_left", message: "" });
    expect(stateAfter(ended, call(1, 7))).toMatchObject({ room: null, exitReason: "host_left" });
  });

  test("is untouched by an event from a newer server", () => {
    for (const data of [{ round: 1 }, undefined]) {
      expect(stateAfter({ type: "fireworks", data, at: 0 } as unknown as GameEvent)).toEqual(stateAfter());
    }
  });
});

describe("a call that was missed", () => {
  test("holds back the calls after it, until a snapshot comes", () => {
    expect(roomAfter(call(1, 7), call(3, 9))).toMatchObject({ calledIcons: [7], missedCall: true });
    expect(roomAfter(call(3, 9), snapshot({ calledIcons: [7, 8, 9] })).missedCall).toBe(false);
    expect(roomAfter(heard("newIcon", { round: 2, number: 1, icon: 7 })).missedCall).toBe(true);
  });
});

describe("the newer kinds of room", () => {
  const full = (marked: boolean) => BOARD.map((line) => line.map(() => marked));

  test("an open clue completes no pattern until its answer comes", () => {
    const waiting = [
      snapshot({ marks: full(true), calledIcons: [0, 1, 2] }),
      heard("clueCalled", { round: 1, number: 4, icon: 3, answerInMs: null }),
    ];
    expect(hasBingo(roomAfter(...waiting))).toBe(false);
    expect(roomAfter(...waiting, call(4, 3))).toSatisfy((room: Room) => room.clue === null && hasBingo(room));
  });

  test("a mark belongs to one board, and any board can win", () => {
    const second = BOARD.map((line) => line.map((icon) => icon + 20));
    const dealt = snapshot({
      cards: [BOARD, second],
      allMarks: [BLANK, BLANK],
      calledIcons: [20, 21, 22, 23],
    });
    const room = roomAfter(dealt, ...[0, 1, 2, 3].map((col) => tapped({ ...tap(col, true, col), board: 1 })));
    expect([isMarked(room, 0, 0), isMarked(room, 0, 0, 1), hasBingo(room)]).toEqual([false, true, true]);
  });

  test("a free centre is marked and called from the deal", () => {
    const card = range(5).map((row) =>
      range(5).map((col) => (row === 2 && col === 2 ? FREE : 5 * row + col)),
    );
    const round = 2;
    const room = roomAfter(
      heard("init", { round, card }),
      heard("gameStarted", { round, pattern: ["row"], callSpeed: 0, commitment: "c2" }),
      ...[0, 1, 3, 4].flatMap((col, index) => [
        heard("newIcon", { round, number: index + 1, icon: 10 + col }),
        heard("cardUpdate", { round, row: 2, col, marked: true }),
      ]),
    );
    expect([hasBingo(room), hasEarlyMark(room)]).toEqual([true, false]);
  });

  test("the winner of one stage plays on for the next", () => {
    const goal = { stage: 2, stages: 2, pattern: ["full" as const] };
    const room = roomAfter(
      { type: "claimed", data: { round: 1, stage: 1, place: 1 } },
      heard("placeWon", { round: 1, place: 1, stage: 1, winners: [winner("ana", 1)], goal }),
    );
    expect([myPlace(room), myPlace({ ...room, phase: "over" }), room.goal]).toEqual([null, 1, goal]);
  });

  test("a winner whom the scoreboard does not list still knows their points and rank", () => {
    const room = roomAfter(
      heard("youWon", { win: { round: 1, stage: 1, place: 3 }, points: 1 }),
      heard("playerUpdate", { ...ROSTER, standings: [{ points: 1, rank: 3 }] }),
    );
    expect([room.score?.points, room.score?.rank, myPlace(room)]).toEqual([1, 3, 3]);
  });
});
