import { useState } from "preact/hooks";
import { displayName, t } from "../../../i18n";
import { act, leave } from "../../../net/actions";
import type { Player } from "../../../protocol.gen";
import { paperBoards } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";

function HandOver({ room, heirs }: { room: Room; heirs: Player[] }) {
  const [chosen, setChosen] = useState("");
  const heir = heirs.find(({ id }) => id === chosen) ?? heirs[0];
  if (!heir) return null;
  const handOver = async () =>
    (await act("transferHost", { code: room.code, playerId: heir.id })).ok && leave();
  return (
    <>
      <p>{t().room.orHandOver}</p>
      <label class="field">
        <span class="label">{t().room.newHost}</span>
        <select value={heir.id} onChange={(event) => setChosen(event.currentTarget.value)}>
          {heirs.map(({ id, name }) => (
            <option key={id} value={id}>
              {displayName(name)}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="button teal" onClick={handOver}>
        <Icon name="crown" />
        {t().room.handOverAndLeave}
      </button>
    </>
  );
}

function leavingMeans({ seat, isPublic, settings }: Room): string {
  if (!seat) return t().room.leaveScreen;
  if (isPublic) return t().room.leaveTable;
  return settings.locked ? t().room.leaveLocked : t().room.leaveAsGuest;
}

/** Asks before leaving. A host is offered a handover, which lets the others play on. */
export function LeaveDialog({ room, onClose }: { room: Room; onClose(): void }) {
  if (!room.isHost) {
    return (
      <Confirm
        title={t().room.leaveRoomTitle}
        text={leavingMeans(room)}
        action={t().room.leaveRoom}
        onConfirm={leave}
        onClose={onClose}
      />
    );
  }
  const actions = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {t().common.cancel}
      </button>
      <button type="button" class="button primary" onClick={leave}>
        {room.saved ? t().room.closeGame : t().room.endGame}
      </button>
    </>
  );
  return (
    <Dialog
      title={room.saved ? t().room.leaveSavedTitle : t().room.leaveTitle}
      onClose={onClose}
      actions={actions}
    >
      <div class="stack">
        <p>{room.saved ? t().room.leaveSaved : t().room.leaveWarning}</p>
        <HandOver
          room={room}
          heirs={room.players.filter(({ isHost, connected, bot }) => connected && !isHost && !bot)}
        />
      </div>
    </Dialog>
  );
}

/** Whether leaving loses something that coming back would not restore. */
function hasStakes(room: Room): boolean {
  if (!room.isHost) return room.seat !== null && room.settings.locked;
  // A host with no board may have handed out the link, and paper works only in the room that printed it.
  const prepared = !room.settings.hostPlays || paperBoards(room) > 0 || Boolean(room.saved);
  return prepared || room.count > 1 || room.scoreboard.length > 0;
}

export function ExitButton({ room, class: kind = "" }: { room: Room; class?: string }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`button ${kind}`}
        onClick={() => (hasStakes(room) ? setAsking(true) : leave())}
      >
        <Icon name="exit" />
        {t().common.exitToMenu}
      </button>
      {asking && <LeaveDialog room={room} onClose={() => setAsking(false)} />}
    </>
  );
}
