/** Removing a player takes one tap, because undoing it takes one too. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isolate, t } from "../../../i18n";
import { act } from "../../../net/actions";
import type { Player, Winner } from "../../../protocol.gen";
import type { Room } from "../../../state/state";
import { listen, state } from "../../../state/store";
import { announce, announcements } from "../../../ui/announce";
import { addNotice } from "../../../ui/Notices";
import { RoundButton } from "../../../ui/RoundButton";
import "./moderation.css";

const NOTICE_MS = 15000;

/** The last player removed, while the notice shows. The roster can let anyone back in at any time. */
const removed = signal<{ id: string; focused: boolean } | null>(null);
/** Counts what this tab has done to players, for the roster to follow. */
export const rosterChanges = signal(0);

function dismiss(): void {
  removed.value = null;
}

listen((_event, { room }) => room?.isHost || room?.isModerator || dismiss());

// When a winner is removed or their name is hidden, what was announced of them still holds the typed name.
listen(({ type }, { room }, before) => {
  if (type !== "roomState") return;
  const renamed = ({ id, name }: Winner) => room?.winners.some((now) => now.id === id && now.name !== name);
  if (before.room?.winners.some(renamed)) announcements.value = [];
});

async function remove({ code }: Room, { id }: Player): Promise<void> {
  if (!(await act("kickPlayer", { code, playerId: id })).ok) return;
  const notice = { id, focused: false };
  removed.value = notice;
  rosterChanges.value++;
  setTimeout(() => removed.peek() === notice && dismiss(), NOTICE_MS);
}

export async function letBackIn({ code }: Room, playerId: string): Promise<void> {
  if (!(await act("unbanPlayer", { code, playerId })).ok) return;
  if (removed.peek()?.id === playerId) dismiss();
  rosterChanges.value++;
  announce(t().moderation.mayReturn);
}

export function RemoveButton({ room, player }: { room: Room; player: Player }) {
  const label = t().moderation.remove(isolate(player.name));
  return <RoundButton icon="close" kind="remove" label={label} onClick={() => remove(room, player)} />;
}

/** It leaves the name out: that may be the reason for the removal, and this screen may be on a wall. */
function UndoNotice() {
  const { room } = state.value;
  const notice = removed.value;
  const undo = useRef<HTMLButtonElement>(null);
  // The button that was pressed is gone. The focus goes to the notice, where a stray Space undoes nothing.
  useEffect(() => {
    if (!notice || notice.focused) return;
    notice.focused = true;
    undo.current?.parentElement?.focus({ preventScroll: true });
  }, [notice]);
  if (!notice || !room) return null;
  return (
    <section class="toast undo lasting" tabIndex={-1} aria-label={t().moderation.wasRemoved}>
      {t().moderation.wasRemoved}
      <button ref={undo} type="button" class="button small gold" onClick={() => letBackIn(room, notice.id)}>
        {t().moderation.undo}
      </button>
      <RoundButton icon="close" label={t().common.close} onClick={dismiss} />
    </section>
  );
}

addNotice(UndoNotice);
