import { openWindowTo } from "../../../browser/address";
import { t } from "../../../i18n";
import type { Room } from "../../../state/state";
import { report } from "../../../state/store";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { CopyButton } from "../../play/room/invite/CopyButton";
import { linkTo } from "../links/SecretLink";
import { Toggle } from "../setup/Fields";
import { closeHostDialog, HostDialogButton } from "./HostDialog";

function ScreensDialog({ room }: { room: Room }) {
  const fields = { watch: room.code, key: room.screenKey ?? "" };
  const link = linkTo(room, fields);
  function open() {
    if (openWindowTo(`${new URLSearchParams(fields)}`)) closeHostDialog();
    else report({ reason: "window_blocked", message: t().tools.windowBlocked });
  }
  return (
    <Dialog title={t().tools.bigScreen} onClose={closeHostDialog}>
      <div class="stack">
        <p>{t().tools.screenText}</p>
        <div class="row fill">
          <button type="button" class="button small primary" onClick={open}>
            <Icon name="screen" />
            {t().tools.openScreen}
          </button>
          <CopyButton room={room} label={t().tools.copyScreen} link={link} />
        </div>
        <p>{t().tools.overlayText}</p>
        <CopyButton room={room} label={t().tools.copyOverlay} link={`${link}&overlay`} />
        {room.settings.hostPlays ? (
          <div class="options">
            <Toggle room={room} setting="showsHostBoard" />
          </div>
        ) : (
          <p class="note">{t().tools.playToShow}</p>
        )}
        <p class="note">{t().tools.keepLinks}</p>
      </div>
    </Dialog>
  );
}

export function ScreensButton(props: { class?: string }) {
  return <HostDialogButton opens={ScreensDialog} icon="screen" label={t().tools.bigScreen} {...props} />;
}
