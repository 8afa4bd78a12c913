import { displayName, t } from "../../../../i18n";
import { playerCount } from "../../../../state/selectors";
import type { Room } from "../../../../state/state";
import { Icon } from "../../../../ui/Icon";
import { Avatar } from "./Avatar";
import { FEW_SEATS, missingAtStart } from "./nearness";
import "./rivals.css";

/** A list that scrolls must be within a keyboard's reach. */
const MAY_SCROLL_ABOVE = 3;

function Crowd({ room }: { room: Room }) {
  return (
    <p class={`crowd ${room.oneAway > 0 ? "near" : ""}`}>
      <Icon name="people" />
      {room.oneAway > 0 ? t().room.manyOneAway(room.oneAway) : t().room.playing(playerCount(room))}
    </p>
  );
}

/** The others at the table and how near each is, the nearest first. In a crowd, a count. */
export function Rivals({ room, most = FEW_SEATS }: { room: Room; most?: number }) {
  if (room.count > FEW_SEATS) return <Crowd room={room} />;
  const placed = (id: string) =>
    room.winners.find((win) => win.id === id && (win.stage ?? 1) === room.goal.stage);
  const rivals = room.players
    .filter(({ id, isHost }) => id !== room.seat?.id && (!isHost || room.settings.hostPlays))
    .map((player) => ({
      ...player,
      place: placed(player.id)?.place,
      missing: room.rivals.find(({ id }) => id === player.id)?.missing ?? missingAtStart(room),
    }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || a.missing - b.missing);
  if (rivals.length === 0) return null;
  // The count of the others needs room too.
  const shown = rivals.length > most ? Math.max(1, most - 1) : most;
  return (
    <ul
      class="rivals"
      aria-label={t().room.rivals}
      tabIndex={rivals.length > MAY_SCROLL_ABOVE ? 0 : undefined}
    >
      {rivals.slice(0, shown).map(({ place, missing, ...rival }) => (
        <li key={rival.id} class={`${missing <= 1 && !place ? "near" : ""} ${rival.connected ? "" : "away"}`}>
          <Avatar {...rival} />
          <bdi>{displayName(rival.name)}</bdi>
          {/* A full pattern that is not yet claimed is its owner's to notice. */}
          <span>
            {place
              ? t().room.place(place)
              : rival.connected
                ? t().room.lacks(Math.max(1, missing))
                : t().room.away}
          </span>
        </li>
      ))}
      {rivals.length > shown && <li class="others">+{rivals.length - shown}</li>}
    </ul>
  );
}
