import { displayName, t } from "../../../i18n";
import type { Room } from "../../../state/state";
import { Avatar } from "../../play/room/people/Avatar";
import "./scoreboard.css";

const MOST_LISTED = 10;

/** A match's standings also have those who scored and left, as its podium does. */
function bestOf({ scoreboard, match }: Room): Room["scoreboard"] {
  const others = (match?.standings ?? []).filter(
    ({ id, points }) => points > 0 && !scoreboard.some((score) => score.id === id),
  );
  return [...scoreboard, ...others].sort((a, b) => b.points - a.points);
}

/** The best scores over the room's rounds. Equal scores share a rank and the next follows on, as places do. */
export function Scoreboard({ room, most = MOST_LISTED }: { room: Room; most?: number }) {
  const known = bestOf(room);
  const best = known.slice(0, most);
  if (best.length === 0) return null;
  // A crowd's list of the best may lack the reader.
  const own = room.score;
  const scores = own && !best.some(({ id }) => id === own.id) ? [...best, own] : best;
  // A gateway of the first release sends no ranks.
  const levels = [...new Set(best.map(({ points }) => points))];
  const more = Math.max(room.scorerCount, known.length) - scores.length;
  return (
    <section class="scoreboard">
      <h2 class="label">
        {room.match
          ? t().match.standings(room.match.round, room.match.rounds)
          : t().scoreboard.scoreboard(room.round)}
      </h2>
      <ol>
        {scores.map((score) => (
          <li key={score.id}>
            <b class="rank">{levels.indexOf(score.points) + 1 || score.rank}</b>
            <Avatar {...score} />
            <span class="player-name">
              <bdi>{displayName(score.name)}</bdi>
              {score.bot && <span class="note"> ({t().room.bot})</span>}
              {score.id === room.seat?.id && <span class="note"> ({t().room.you})</span>}
            </span>
            <b class="points">{t().scoreboard.points(score.points)}</b>
          </li>
        ))}
      </ol>
      {more > 0 && <p class="note">{t().common.andMore(more)}</p>}
    </section>
  );
}
