/** What a player who came late, or came back, has missed. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { isMarked } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { listen } from "../../../state/store";
import { Dialog } from "../../../ui/Dialog";
import { RoundButton } from "../../../ui/RoundButton";
import { CallList } from "../room/calls/CallList";
import { NameForm, wantsName } from "../room/people/NameForm";

const SHOWN_MS = 20_000;

/** How many calls the last `roomState` brought that this page had not seen, if that is more than the one on show. */
const missedWhileAway = signal(0);
/** Whoever saw a round begin has had the lobby or a result in which to give a name. */
let sawStart = false;
listen(({ type }, { room }, before) => {
  sawStart = room !== null && (sawStart || type === "gameStarted");
  if (type !== "roomState" || !room || before.room?.round !== room.round) return;
  const missed = room.calledIcons.length - before.room.calledIcons.length;
  if (missed > 1) missedWhileAway.value = missed;
});

/** A player with beans down has only reloaded. */
function missedOnArrival(room: Room): number {
  const hasBean = (rows: number[][], board: number) =>
    rows.some((line, row) => line.some((icon, col) => icon >= 0 && isMarked(room, row, col, board)));
  return room.boards.some(hasBean) ? 0 : room.calledIcons.length;
}

export function Arrival({ room }: { room: Room }) {
  const [notice, setNotice] = useState(() => {
    const missed = missedOnArrival(room);
    return missed > 0 || (!sawStart && wantsName(room)) ? { missed } : null;
  });
  const [open, setOpen] = useState<{ naming: boolean } | null>(null);
  useEffect(() => {
    if (missedWhileAway.value > 0) setNotice({ missed: missedWhileAway.value });
    missedWhileAway.value = 0;
  }, [missedWhileAway.value]);
  useEffect(() => {
    const timer = setTimeout(setNotice, SHOWN_MS, null);
    return () => clearTimeout(timer);
  }, [notice]);

  function catchUp() {
    setOpen({ naming: wantsName(room) });
    setNotice(null);
  }
  return (
    <>
      {notice && (
        <div class="banner arrival">
          <p role="status">
            {notice.missed > 0 && t().round.missed(notice.missed)} {wantsName(room) && t().round.whoAreYou}
          </p>
          <button type="button" class="button small" onClick={catchUp}>
            {notice.missed > 0 ? t().round.catchUp : t().round.addName}
          </button>
          <RoundButton icon="close" label={t().round.dismiss} onClick={() => setNotice(null)} />
        </div>
      )}
      {open && (
        <Dialog title={t().round.catchUp} onClose={() => setOpen(null)} class="large">
          <div class="stack">
            {open.naming && <NameForm room={room} />}
            {room.calledIcons.length > 0 && <p>{t().round.catchUpHow}</p>}
            <CallList room={room} />
          </div>
        </Dialog>
      )}
    </>
  );
}
