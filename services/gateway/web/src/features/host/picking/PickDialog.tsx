import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { act, here } from "../../../net/actions";
import { inRound, showsBigScreen } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { closeHostDialog } from "../tools/HostDialog";
import { Picker } from "./Picker";

export function AskToEnd({ room, onClose }: { room: Room; onClose(): void }) {
  return (
    <Confirm
      title={t().room.endRoundTitle}
      text={t().room.endRoundWarning}
      action={t().room.endRound}
      onConfirm={() => act("endRound", here(room))}
      onClose={onClose}
    />
  );
}

export function PickDialog({ room }: { room: Room }) {
  const [ending, setEnding] = useState(false);
  const actions = room.isHost && inRound(room) && (
    <button type="button" class="button small" onClick={() => setEnding(true)}>
      {t().room.endRound}
    </button>
  );
  // Left open, it would show the whole class which card the question is about.
  const givesAway = showsBigScreen(room) && room.settings.callBy !== "card";
  return (
    <>
      <Dialog title={t().picking.callCard} onClose={closeHostDialog} actions={actions} class="large">
        <Picker room={room} onPick={givesAway ? closeHostDialog : undefined} />
      </Dialog>
      {ending && <AskToEnd room={room} onClose={() => setEnding(false)} />}
    </>
  );
}
