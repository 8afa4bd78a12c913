/** The whole room, searched and paged, for the host's dialog and the moderator's page. */

import { useState } from "preact/hooks";
import { displayName, isolate, t } from "../../../i18n";
import { act } from "../../../net/actions";
import { send } from "../../../net/session";
import type { Player } from "../../../protocol.gen";
import type { Room } from "../../../state/state";
import { RoundButton } from "../../../ui/RoundButton";
import { Segments } from "../../../ui/Segments";
import { Avatar } from "../../play/room/people/Avatar";
import { SearchField } from "../paging/SearchField";
import { usePage } from "../paging/usePage";
import { letBackIn, RemoveButton, rosterChanges } from "./Removal";

const REFRESH_MS = 2000;

/** Kept fresh by asking: the room's events list only its first seats. */
export function useRoster({ code, settings: { generatedNames, filterNames } }: Room) {
  const naming = `${generatedNames} ${filterNames}`;
  const roster = usePage(
    { query: "", banned: false, offset: 0 },
    {
      ask: async (search) => ({ ...(await send("listPlayers", { code, ...search })), naming }),
      refreshMs: REFRESH_MS,
      revision: `${naming} ${rosterChanges.value}`,
    },
  );
  // A page from before the host put names out of sight must not stay on the wall.
  return { ...roster, page: roster.page?.naming === naming ? roster.page : null };
}

interface Props {
  room: Room;
  roster: ReturnType<typeof useRoster>;
  /** Only the host has it. */
  onHandOver?: ((heir: Player) => void) | undefined;
}

function Actions({ room, player, onHandOver }: Omit<Props, "roster"> & { player: Player }) {
  if (player.isHost) return <span class="tag host">{t().room.host}</span>;
  const name = isolate(player.name);
  const hidden = player.nameHidden ?? false;
  async function toggleName() {
    await act("hideName", { code: room.code, playerId: player.id, hidden: !hidden });
    rosterChanges.value++;
  }
  return (
    <>
      {!player.connected && <span class="tag">{t().room.away}</span>}
      {onHandOver && player.connected && !player.bot && (
        <RoundButton icon="crown" label={t().moderation.makeHost(name)} onClick={() => onHandOver(player)} />
      )}
      {!room.settings.generatedNames && !player.bot && (
        <RoundButton
          icon={hidden ? "eye" : "hidden"}
          label={(hidden ? t().moderation.showName : t().moderation.hideName)(name)}
          onClick={toggleName}
        />
      )}
      <RemoveButton room={room} player={player} />
    </>
  );
}

/** The list may be on a projector, so a filtered name shows only when the host asks. */
function HeldName({ room, player, name }: { room: Room; player: Player; name: string }) {
  const [shown, setShown] = useState(false);
  async function allow() {
    await act("allowName", { code: room.code, playerId: player.id, name });
    rosterChanges.value++;
  }
  return (
    <button type="button" class="button small" onClick={shown ? allow : () => setShown(true)}>
      {shown ? t().moderation.allowName(isolate(name)) : t().moderation.seeHeldName}
    </button>
  );
}

export function RosterList({ room, roster: { search, page, find }, onHandOver }: Props) {
  const heldName = ({ id }: Player) => page?.heldNames?.[id] ?? "";
  return (
    <div class="stack roster">
      <div class="stack page-filter">
        <SearchField
          label={t().moderation.search}
          query={search.query}
          onSearch={(query) => find({ query })}
        />
        <Segments
          label={t().paging.show}
          choices={[
            [false, t().moderation.inRoom],
            [true, t().moderation.removedList],
          ]}
          chosen={search.banned}
          onChoose={(banned) => find({ banned })}
        />
      </div>
      <ul class="players">
        {page?.players.map((player) => (
          <li key={player.id} class={player.connected ? undefined : "away"}>
            <Avatar {...player} />
            <span class="player-name">
              <bdi>{displayName(player.name)}</bdi>
              {player.nameHidden && <span class="note"> ({t().moderation.nameHidden})</span>}
            </span>
            {heldName(player) && (
              <HeldName key={heldName(player)} room={room} player={player} name={heldName(player)} />
            )}
            {page.search.banned ? (
              <button
                type="button"
                class="button small"
                aria-label={`${t().moderation.letBackIn}: ${displayName(player.name)}`}
                onClick={() => letBackIn(room, player.id)}
              >
                {t().moderation.letBackIn}
              </button>
            ) : (
              <Actions room={room} player={player} onHandOver={onHandOver} />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
