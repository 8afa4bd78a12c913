/** What a tab shows when it has lost its room, and the menu would be the wrong thing to see. */

import { backend } from "../../../browser/backend";
import { t } from "../../../i18n";
import { leave } from "../../../net/actions";
import { dismissExitReason, reclaimSeat, startOver } from "../../../net/session";
import type { ExitReason, Room } from "../../../state/state";
import { Logo } from "../../../ui/Logo";
import { Screen } from "../../../ui/Screen";
import { explainExit } from "./exit-reasons";

export function SeatTaken() {
  return (
    <Screen name="doorway">
      <div class="panel stack">
        <h1 tabIndex={-1}>{t().entering.takenTitle}</h1>
        <p>{t().entering.takenText}</p>
        <div class="row fill">
          <button type="button" class="button primary" onClick={reclaimSeat}>
            {t().entering.playHere}
          </button>
          <button type="button" class="button" onClick={startOver}>
            {t().common.exitToMenu}
          </button>
        </div>
      </div>
    </Screen>
  );
}

/** In place of the menu, which would show an audience the names that strangers typed. */
export function BigScreenEnded({ reason }: { reason: ExitReason }) {
  return (
    <Screen name="doorway ended">
      <h1 tabIndex={-1}>
        <Logo />
      </h1>
      <p role="alert">{explainExit(reason)}</p>
      <button type="button" class="button ghost small" onClick={dismissExitReason}>
        {t().common.exitToMenu}
      </button>
    </Screen>
  );
}

/** For a copy of the page, as on itch.io, that is older than the room. The gateway's own page reloads. */
export function NewerRoom({ room }: { room: Room }) {
  return (
    <Screen name="doorway">
      <div class="panel stack">
        <h1 tabIndex={-1}>{t().entering.newerTitle}</h1>
        <p>{t().entering.newerText}</p>
        <div class="row fill">
          <a class="button primary" href={`${backend}/#code=${room.code}`} target="_blank" rel="noreferrer">
            {t().entering.openGame}
          </a>
          <button type="button" class="button" onClick={leave}>
            {t().common.exitToMenu}
          </button>
        </div>
      </div>
    </Screen>
  );
}
