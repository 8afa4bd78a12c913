import { t } from "../../../i18n";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { openHostDialog } from "../tools/HostDialog";
import { saveGame } from "./commands";
import { SavedDialog } from "./SavedDialog";

/** Saves at once, and then offers the title and the host link. */
export function SaveButton({ room, class: kind = "" }: { room: Room; class?: string }) {
  async function press() {
    if (room.saved || (await saveGame(room))) openHostDialog(SavedDialog);
  }
  return (
    <button type="button" class={`button small ${kind}`} onClick={press}>
      <Icon name="bookmark" />
      {room.saved ? t().savedGames.savedGame : t().savedGames.saveGame}
    </button>
  );
}
