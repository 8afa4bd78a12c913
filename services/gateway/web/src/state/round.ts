/** How a room changes during a round. An event about any other round changes nothing. */

import type { PlaceWon, Rival, RoundWon } from "../protocol.gen";
import { sameCell } from "./selectors";
import type { GameEvent, Result, Room, Tap } from "./state";

function roundOf(event: GameEvent): number | undefined {
  if ("tap" in event) return event.tap.round;
  if (event.type === "roundRevealed") return event.data.proof.round;
  return (event as { data?: { round?: number } }).data?.round;
}

export function reduceRound(room: Room, event: GameEvent): Room {
  if (event.type === "newIcon" || event.type === "clueCalled") {
    const { round, number } = event.data;
    const ahead = round === room.round ? number - room.calledIcons.length - 1 : round - room.round;
    if (ahead !== 0) return ahead > 0 ? { ...room, missedCall: true } : room;
  }
  if (roundOf(event) !== room.round) return room;
  switch (event.type) {
    case "clueCalled": {
      const { number, icon, answerInMs } = event.data;
      return { ...room, clue: { number, icon }, nextCall: countdown(answerInMs, event.at) };
    }
    case "newIcon": {
      const { icon, nextCallInMs } = event.data;
      const calledIcons = [...room.calledIcons, icon];
      return {
        ...withRivals(room, event.data),
        calledIcons,
        clue: null,
        nextCall: countdown(nextCallInMs, event.at),
      };
    }
    case "callTakenBack": {
      const calledIcons = room.calledIcons.filter((icon) => icon !== event.data.icon);
      if (room.clue?.icon === event.data.icon) return { ...room, clue: null, nextCall: null };
      const clue = room.clue && { ...room.clue, number: calledIcons.length + 1 };
      return { ...room, calledIcons, clue, rivals: [], oneAway: 0, claimedPlace: null };
    }
    case "rivalsUpdate":
      return withRivals(room, event.data);
    case "tapped": {
      const { tap } = event;
      return { ...room, taps: [...room.taps.filter((each) => !sameCell(each, tap)), tap] };
    }
    case "tapAnswered": {
      const taps = room.taps.filter(({ id }) => id !== event.tap.id);
      return { ...(event.stored ? withMark(room, event.tap) : room), taps };
    }
    case "cardUpdate":
      return withMark(room, { board: 0, ...event.data });
    case "gamePaused":
      return { ...room, phase: "paused", nextCall: countdown(event.data.nextCallInMs, event.at) };
    case "gameResumed":
      return { ...room, phase: "playing", nextCall: countdown(event.data.nextCallInMs, event.at) };
    case "bingoClaimed": {
      const tie = { name: event.data.name, closesAt: event.at + event.data.closesInMs };
      return { ...room, phase: "playing", tie, nextCall: null };
    }
    case "claimed":
      return event.data.stage === room.goal.stage ? { ...room, claimedPlace: event.data.place } : room;
    case "placeWon":
      return withPlace(room, event.data, event.at);
    case "gameOver": {
      const { winners, winnerCount = winners.length, nextRoundInMs } = event.data;
      return {
        ...over(room),
        result: resultFrom(event.data),
        winners,
        winnerCount,
        nextRoundAt: moment(nextRoundInMs, event.at),
      };
    }
    case "allIconsCalled":
      return over(room);
    case "roundRevealed":
      return { ...room, proof: event.data.proof };
    default:
      // A newer server may send events that this build has never heard of.
      return room;
  }
}

function withRivals(room: Room, { rivals = [], oneAway = 0 }: { rivals?: Rival[]; oneAway?: number }): Room {
  const unchanged = room.rivals.filter(({ id }) => !rivals.some((rival) => rival.id === id));
  return { ...room, rivals: [...unchanged, ...rivals], oneAway };
}

function withMark(room: Room, mark: Omit<Tap, "id" | "round">): Room {
  const marks = room.marks.map((rows, board) =>
    rows.map((line, row) =>
      line.map((was, col) => (sameCell(mark, { board, row, col }) ? mark.marked : was)),
    ),
  );
  return { ...room, marks };
}

function withPlace(room: Room, won: PlaceWon, at: number): Room {
  const { place, stage = 1, winners, winnerCount = winners.length } = won;
  const goal = won.goal ?? room.goal;
  const earlier = room.winners.filter((winner) => winner.place !== place || (winner.stage ?? 1) !== stage);
  const isNews = earlier.length === room.winners.length;
  return {
    ...room,
    ...(goal.stage !== room.goal.stage && { rivals: [], oneAway: 0, claimedPlace: null }),
    goal,
    winners: [...earlier, ...winners],
    winnerCount: room.winnerCount + (isNews ? winnerCount : 0),
    tie: null,
    nextCall: countdown(won.nextCallInMs, at),
  };
}

export function resultFrom(won: RoundWon): Result {
  const { winnerId, card, cells } = won.lastPrize ?? won;
  return { winnerId, board: card, cells };
}

function over(room: Room): Room {
  return { ...room, phase: "over", tie: null, clue: null, nextCall: null, taps: [] };
}

export function countdown(leftMs: number | null, at: number): Room["nextCall"] {
  return leftMs === null ? null : { leftMs, at };
}

export function moment(inMs: number | null | undefined, at: number): number | null {
  return typeof inMs === "number" ? at + inMs : null;
}
