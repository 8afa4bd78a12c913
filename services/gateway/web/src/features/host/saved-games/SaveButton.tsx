import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { lazy } from "../../../ui/lazy";
import { openHostDialog } from "../../play/room/setup/HostDialog";
import { saveGame } from "./commands";
import { t } from "./words";

const SavedDialog = lazy(
  async () => (await import("./SavedDialog")).SavedDialog,
  () => null,
);

/** Saves at once, and then offers the title and the host link. */
export function SaveButton({ room, class: kind = "" }: { room: Room; class?: string }) {
  async function press() {
    SavedDialog.preload();
    if (room.saved || (await saveGame(room))) openHostDialog(SavedDialog);
  }
  return (
    <button type="button" class={`button small ${kind}`} onClick={press}>
      <Icon name="bookmark" />
      {room.saved ? t().savedGame : t().saveGame}
    </button>
  );
}
