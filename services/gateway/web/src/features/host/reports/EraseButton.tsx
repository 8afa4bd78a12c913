import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { displayName, t } from "../../../i18n";
import { act } from "../../../net/actions";
import type { ReportedPlayer } from "../../../protocol.gen";
import { state } from "../../../state/store";
import { Confirm } from "../../../ui/Confirm";
import { RoundButton } from "../../../ui/RoundButton";

/** Counts the players erased, after each of whom the report is asked for again. */
export const erasedCount = signal(0);

export function EraseButton({ session, player }: { session: number; player: ReportedPlayer }) {
  const [asking, setAsking] = useState(false);
  const { room } = state.value;
  const earlier = session !== (room?.saved?.session ?? session);
  if (!room || player.bot || !(earlier || player.typedName)) return null;
  const label = t().reports.erasePlayer(player.typedName ?? displayName(player.name));
  async function erase(code: string) {
    if ((await act("erasePlayer", { code, session, playerId: player.id })).ok) erasedCount.value++;
  }
  return (
    <>
      <RoundButton icon="trash" label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={label}
          text={earlier ? t().reports.erasePlayerWarning : t().reports.eraseNameWarning}
          action={t().reports.deleteForGood}
          onConfirm={() => erase(room.code)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
