/** How a room changes between rounds and as people come and go. round.ts has the events of a round. */

import { DEFAULT_SETTINGS, FREE, type Goal, type RoomState, type RoundStarted } from "../protocol.gen";
import { countdown, moment, reduceRound, resultFrom } from "./round";
import { inRound } from "./selectors";
import type { GameEvent, Room } from "./state";

/** What the wire leaves out when it is empty, and what a gateway of an older release never sends. */
const UNSAID = {
  clue: null,
  choice: null,
  claimCode: null,
  playingCount: null,
  scorerCount: 0,
  standings: [],
  score: null,
  ownWins: [],
  rivals: [],
  oneAway: 0,
  saved: null,
  asleep: false,
  resealed: false,
  isModerator: false,
  moderatorKey: null,
  isPublic: false,
  match: null,
  hostCard: null,
} satisfies Partial<Room>;

/** A snapshot replaces everything but what only this client knows of the round. */
export function roomFrom(snapshot: RoomState, at: number, before: Room | null): Room {
  const { lobbyCode: code, card, cards, marks, allMarks, result, ...newer } = snapshot;
  const { nextCallInMs, hostAwayMs, nextRoundInMs, tie, ...rest } = newer;
  const settings = { ...DEFAULT_SETTINGS, ...rest.settings };
  const goal = rest.goal ?? firstGoal(settings);
  // A new session counts its rounds afresh, but no two rounds have one commitment.
  const sameRound =
    before?.code === code && before.round === rest.round && before.commitment === rest.commitment;
  return {
    ...UNSAID,
    ...rest,
    settings,
    goal,
    roundDeck: rest.roundDeck ?? rest.deck,
    code,
    boards: cards ?? (card ? [card] : []),
    marks: allMarks ?? (marks ? [marks] : []),
    result: result && resultFrom(result),
    winnerCount: rest.winnerCount ?? rest.winners.length,
    nextCall: countdown(nextCallInMs, at),
    nextRoundAt: moment(nextRoundInMs, at),
    hostAwayUntil: moment(hostAwayMs, at),
    tie: tie && { name: tie.name, closesAt: at + tie.closesInMs },
    dealt: null,
    missedCall: false,
    taps: sameRound && inRound(rest) ? before.taps : [],
    claimedPlace: sameRound && before.goal.stage === goal.stage ? before.claimedPlace : null,
  };
}

export function reduceRoom(room: Room, event: GameEvent): Room {
  switch (event.type) {
    case "playerUpdate": {
      const { hostAwayMs, ...roster } = event.data;
      const unsaid = { playingCount: null, scorerCount: 0, standings: [] };
      return withScore({ ...room, ...unsaid, ...roster, hostAwayUntil: moment(hostAwayMs, event.at) });
    }
    case "seatUpdate": {
      const { seat } = event.data;
      const players = room.players.map((player) => (player.id === seat.id ? seat : player));
      return withScore({ ...room, seat, players, isHost: seat.isHost }, seat.points);
    }
    case "youWon": {
      const { win, points } = event.data;
      const others = room.ownWins.filter(({ round, stage }) => round !== win.round || stage !== win.stage);
      return withScore({ ...room, ownWins: [...others, win], claimCode: win.claimCode }, points);
    }
    case "roomConfigured": {
      const { deck, nextCallInMs } = event.data;
      const settings = { ...DEFAULT_SETTINGS, ...event.data.settings };
      const upcoming = room.phase === "lobby" && { roundDeck: deck, goal: firstGoal(settings) };
      return { ...room, ...upcoming, settings, deck, nextCall: countdown(nextCallInMs, event.at) };
    }
    case "roomChanged":
      return { ...room, ...event.change };
    case "init": {
      const { round, card, cards } = event.data;
      return { ...room, dealt: { round, boards: cards ?? [card] } };
    }
    case "matchUpdate":
      return { ...room, match: event.data.match };
    case "matchOver":
      return { ...room, match: room.match && { ...room.match, standings: event.data.standings } };
    case "gameStarted":
      return startRound(room, event.data, event.at);
    default:
      return reduceRound(room, event);
  }
}

function firstGoal({ stages, pattern, drawnPattern }: Room["settings"]): Goal {
  return { stage: 1, stages: stages.length || 1, pattern: stages[0] ?? pattern, drawn: drawnPattern };
}

/** Keeps the player's own line of the scoreboard true, also when it is not among those listed. */
function withScore(room: Room, points = room.score?.points): Room {
  const { seat, scoreboard, standings, score } = room;
  const listed = scoreboard.find(({ id }) => id === seat?.id);
  const most = Math.max(points ?? 0, listed?.points ?? 0);
  if (!seat || most === 0) return room;
  const rank = standings.find((standing) => standing.points === most)?.rank ?? listed?.rank ?? score?.rank;
  return { ...room, score: { id: seat.id, name: seat.name, points: most, rank } };
}

function startRound(room: Room, started: RoundStarted, at: number): Room {
  const { round, pattern, commitment, match = null, hostCard = null } = started;
  const callSpeed = started.callSpeed as Room["settings"]["callSpeed"];
  const boards = room.dealt?.round === round ? room.dealt.boards : [];
  const marks = boards.map((board) => board.map((line) => line.map((icon) => icon === FREE)));
  // `startGame` may have changed these two. A match's patterns, and the 0 of picked calls, are not the host's choice.
  const settings = {
    ...room.settings,
    ...(room.settings.callOrder === "shuffled" && { callSpeed }),
    ...(room.settings.stages.length === 0 && !match && { pattern }),
  };
  return {
    ...room,
    ...(match?.round === 1 && { score: null, scoreboard: [], standings: [], scorerCount: 0 }),
    match,
    hostCard,
    phase: "playing",
    round,
    settings,
    roundDeck: started.deck ?? room.deck,
    goal: started.goal ?? firstGoal(settings),
    commitment,
    resealed: false,
    boards,
    marks,
    nextCall: countdown(callSpeed || null, at),
    nextRoundAt: null,
    calledIcons: [],
    clue: null,
    winners: [],
    winnerCount: 0,
    ownWins: [],
    rivals: [],
    oneAway: 0,
    taps: [],
    claimedPlace: null,
    dealt: null,
    tie: null,
    result: null,
    proof: null,
  };
}
