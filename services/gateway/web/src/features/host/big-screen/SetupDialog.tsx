import { t } from "../../../i18n";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Dialog } from "../../../ui/Dialog";
import { BotsButton } from "../../play/bots/BotsButton";
import { CopyButton } from "../../play/room/invite/CopyButton";
import { RestartButton } from "../../play/room/RoomButtons";
import { ModeratorsButton } from "../moderation/ModeratorsDialog";
import { LengthHint } from "../odds/LengthHint";
import { PrintButton } from "../paper/PrintButton";
import { SaveButton } from "../saved-games/SaveButton";
import { LobbyButton } from "../saved-games/Sessions";
import { GameSetup } from "../setup/GameSetup";
import { Options } from "../setup/Options";
import { SpeedPicker } from "../setup/Pickers";
import { closeHostDialog, HostDialogButton } from "../tools/HostDialog";

/** All the settings, for a host whose screen is the big one. */
function SetupDialog({ room }: { room: Room }) {
  const between = !inRound(room);
  return (
    <Dialog title={t().bigScreen.setUp} onClose={closeHostDialog} class={between ? "setup large" : "setup"}>
      <div class={between ? "columns" : "stack"}>
        <div class="stack">
          {between ? <GameSetup room={room} unfolded /> : <SpeedPicker room={room} />}
          {between && <LengthHint room={room} />}
        </div>
        <div class="stack">
          <Options room={room} />
          <BotsButton room={room} />
          <div class="row fill">
            <CopyButton room={room} label={t().room.copyLink} link={room.shareUrl} />
            <PrintButton />
            <ModeratorsButton />
            {!between && <SaveButton room={room} />}
            <LobbyButton room={room} />
            {!between && <RestartButton room={room} class="small" />}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

export function SetupButton(props: { class?: string }) {
  return <HostDialogButton opens={SetupDialog} icon="sliders" label={t().bigScreen.setUp} {...props} />;
}
