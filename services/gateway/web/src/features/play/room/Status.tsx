import { useEffect, useState } from "preact/hooks";
import { isolate, t } from "../../../i18n";
import { deckSize } from "../../../state/board";
import { callsRun, isPicked, msToNextCall, myPlace } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { useNow } from "../../../ui/hooks";
import { news } from "./news";
import { goalLine, placeLine, sharing } from "./wins/winner-lines";

const PLACE_MS = 8000;

export const secondsOf = (ms: number) => Math.max(0, Math.ceil(ms / 1000));

function whileHostIsAway(room: Room, seconds: number): string {
  // A saved game outlasts any absence, and a busy server lets no wait run out.
  if (room.saved) return room.phase === "lobby" ? t().room.hostToCome : t().room.hostAwaySaved;
  if (seconds === 0) return t().room.hostLeftScreen;
  return t().room.hostAway(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

export function HostAway({ room }: { room: Room }) {
  const now = useNow(room.hostAwayUntil !== null);
  if (room.hostAwayUntil === null || room.isHost) return null;
  return <p class="banner">{whileHostIsAway(room, secondsOf(room.hostAwayUntil - now))}</p>;
}

function whatComes(room: Room, leftMs: number | null): string {
  if (!callsRun(room)) return t().room.paused;
  const [byHand, timed] = room.clue
    ? [t().room.answerByHand, t().room.answerIn]
    : room.calledIcons.length === deckSize(room)
      ? [t().room.allCalled, t().room.lastChance]
      : [isPicked(room) ? t().picking.asItHappens : t().room.byHand, t().room.nextIn];
  return leftMs === null ? byHand : timed(secondsOf(leftMs));
}

/** The bar that empties towards the next call, and the same in words. */
export function Countdown({ room }: { room: Room }) {
  const running = callsRun(room) && room.nextCall !== null;
  const left = msToNextCall(room, useNow(running));
  const { answerAfterMs, callSpeed } = room.settings;
  const whole = Math.max(room.clue ? answerAfterMs : callSpeed, room.nextCall?.leftMs ?? 0, 1);
  // Aim at where the bar will be at the next tick, and let the transition carry it there.
  const share = left === null ? 0 : Math.max(0, left - (running ? 250 : 0)) / whole;
  return (
    <div class="countdown" role="timer">
      <span class="bar" hidden={left === null}>
        <span
          key={`${room.calledIcons.length} ${room.clue?.number}`}
          style={{ transform: `scaleX(${share})` }}
        />
      </span>
      <span>{whatComes(room, left)}</span>
    </div>
  );
}

/** The one thing that most needs saying about the round, if anything does. */
export function Headline({ room }: { room: Room }) {
  const now = useNow(room.tie !== null);
  const places = sharing(room.winners);
  // A place is news for a moment. After that, the room's panel has it.
  const [told, setTold] = useState(0);
  useEffect(() => {
    const timer = setTimeout(setTold, PLACE_MS, places.length);
    return () => clearTimeout(timer);
  }, [places.length]);
  if (room.tie) {
    const mine = myPlace(room) !== null || room.tie.name === room.seat?.name;
    return (
      <p class="banner tie">
        {mine ? t().room.tieJoined() : t().room.tieOpen(isolate(room.tie.name))}{" "}
        <b>{secondsOf(room.tie.closesAt - now)}</b>
      </p>
    );
  }
  if (room.hostAwayUntil !== null && !room.isHost) return <HostAway room={room} />;
  const latest = places.at(-1);
  if (!latest || places.length === told) return <News />;
  const movedOn = (latest[0]?.stage ?? 1) < room.goal.stage;
  return (
    <p class="banner won">
      {placeLine(latest)}
      {movedOn && `. ${t().room.nextGoal(goalLine(room.goal.pattern))}`}
    </p>
  );
}

export function News() {
  return news.value && <p class="banner">{news.value()}</p>;
}
