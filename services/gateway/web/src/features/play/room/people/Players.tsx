import type { ComponentType } from "preact";
import { displayName, t } from "../../../../i18n";
import type { Player } from "../../../../protocol.gen";
import type { Room } from "../../../../state/state";
import { Icon } from "../../../../ui/Icon";
import { Avatar } from "./Avatar";

function Standing({ room, player }: { room: Room; player: Player }) {
  if (player.bot) return <span class="tag">{t().room.bot}</span>;
  if (!player.connected) return <span class="tag">{t().room.away}</span>;
  if (room.phase !== "lobby" || player.isHost) return null;
  if (!player.ready) return <span class="tag">{t().room.notReady}</span>;
  return (
    <span class="tag ready">
      <Icon name="check" />
      {t().room.ready}
    </span>
  );
}

interface Props {
  room: Room;
  /** Drawn at the end of each row. */
  Actions: ComponentType<{ room: Room; player: Player }>;
}

export function Players({ room, Actions }: Props) {
  const { seat, players, count } = room;
  // A large room lists only its first seats, and a player still wants to see their own.
  const listed = seat && !players.some(({ id }) => id === seat.id) ? [...players, seat] : players;
  return (
    <ul class="players" aria-label={t().common.players}>
      {listed.map((player) => (
        <li key={player.id} class={player.connected ? undefined : "away"}>
          <Avatar {...player} />
          <span class="player-name">
            <bdi>{displayName(player.name)}</bdi>
            {player.id === seat?.id && <span class="note"> ({t().room.you})</span>}
          </span>
          {player.isHost && (
            <span class="tag host">
              <Icon name="crown" />
              {t().room.host}
            </span>
          )}
          <Standing room={room} player={player} />
          <Actions room={room} player={player} />
        </li>
      ))}
      {count > listed.length && <li class="note">{t().common.andMore(count - listed.length)}</li>}
    </ul>
  );
}
