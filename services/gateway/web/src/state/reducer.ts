/** Events in, state out: no clock, no socket and no page. */

import { isPutRight } from "./problems";
import { reduceRoom, roomFrom } from "./room";
import { claimCode, showsBigScreen } from "./selectors";
import type { ExitReason, GameEvent, State } from "./state";

export function reduce(state: State, event: GameEvent): State {
  let next = apply(state, event);
  if (next.room && next.projected !== showsBigScreen(next.room))
    next = { ...next, projected: !next.projected };
  return next.problem && next.problem === state.problem && isPutRight(next, state)
    ? { ...next, problem: null }
    : next;
}

const ARRIVED = { entering: false, waiting: false, refusal: null };

function apply(state: State, event: GameEvent): State {
  switch (event.type) {
    case "welcome": {
      const me = { id: event.data.playerId, name: event.data.name };
      return {
        ...state,
        me,
        connection: "online",
        serviceUp: true,
        publicTables: event.data.publicTables ?? true,
        waiting: state.waiting && state.entering,
      };
    }
    case "seatTaken":
      return { ...state, connection: "taken" };
    case "connecting":
      return state.connection === "offline" ? state : { ...state, connection: "connecting" };
    case "connectionLost":
      return { ...state, connection: "offline", waiting: event.busy };
    case "serviceStatus":
      return { ...state, serviceUp: event.data.available };
    case "connectedPlayersUpdate":
      return { ...state, menu: event.data };
    case "renamed":
      return { ...state, me: state.me && { ...state.me, name: event.name } };
    case "gameError":
      return { ...state, problem: event.data };
    case "problem":
      return { ...state, problem: event.problem };
    case "entering": {
      const { projected, waiting = false, refusal = null } = event;
      return { ...state, room: null, entering: true, exitReason: null, projected, waiting, refusal };
    }
    case "roomState": {
      const room = roomFrom(event.data, event.at, state.room);
      return { ...state, ...ARRIVED, room, exitReason: null, lastCode: room.code };
    }
    case "left":
      return outside(state, event.exitReason);
    case "kicked":
      return outside(state, "kicked");
    case "gameEnded":
      return outside(state, event.data.reason);
    default:
      return state.room ? { ...state, room: reduceRoom(state.room, event) } : state;
  }
}

function outside(state: State, exitReason: ExitReason | null): State {
  const waiting = state.waiting && state.connection === "offline";
  return {
    ...state,
    ...ARRIVED,
    waiting,
    room: null,
    exitReason,
    lastClaimCode: exitReason && state.room ? claimCode(state.room) : null,
    projected: state.projected && exitReason !== null,
  };
}
