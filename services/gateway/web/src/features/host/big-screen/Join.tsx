import { t } from "../../../i18n";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { QrCode } from "../../play/room/invite/QrCode";

/** How to get in, to be read from the back of the room. A hidden code is left out of the page, not covered. */
export function Join({ room }: { room: Room }) {
  const { hideCode, locked } = room.settings;
  const address = room.shareUrl.replace(/^https?:\/\/|\/?#.*$/g, "");
  if (locked || hideCode) {
    return (
      <div class="join closed">
        {locked ? <Icon name="lock" /> : <Icon name="hidden" />}
        <p>{locked ? t().tools.roomLocked : t().room.codeHidden}</p>
      </div>
    );
  }
  return (
    <div class="join">
      <div>
        <p class="join-address">
          {t().bigScreen.joinAt} <b translate={false}>{address}</b>
        </p>
        <p class="code" translate={false}>
          {room.code}
        </p>
      </div>
      <QrCode text={room.shareUrl} />
    </div>
  );
}
