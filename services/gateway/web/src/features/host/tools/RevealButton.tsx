import { t } from "../../../i18n";
import { configure } from "../../../net/actions";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";

export function RevealButton({ room, class: kind = "" }: { room: Room; class?: string }) {
  const { hideCode } = room.settings;
  return (
    <button
      type="button"
      class={`button small ${kind}`}
      onClick={() => configure(room, { hideCode: !hideCode })}
    >
      {hideCode ? <Icon name="eye" /> : <Icon name="hidden" />}
      {hideCode ? t().tools.revealCode : t().tools.hideCode}
    </button>
  );
}
