import { configure } from "../../../net/actions";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { t } from "./words";

export function RevealButton({ room, class: kind = "" }: { room: Room; class?: string }) {
  const { hideCode } = room.settings;
  return (
    <button
      type="button"
      class={`button small ${kind}`}
      onClick={() => configure(room, { hideCode: !hideCode })}
    >
      {hideCode ? <Icon name="eye" /> : <Icon name="hidden" />}
      {hideCode ? t().revealCode : t().hideCode}
    </button>
  );
}
