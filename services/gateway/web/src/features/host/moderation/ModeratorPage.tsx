import { t } from "../../../i18n";
import { leave } from "../../../net/actions";
import { inRound, isPicked, playerCount } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { listen } from "../../../state/store";
import { Dialog } from "../../../ui/Dialog";
import { Screen } from "../../../ui/Screen";
import { Switch } from "../../../ui/Switch";
import { Pager } from "../paging/Pager";
import { Picker } from "../picking/Picker";
import { useSetting } from "../setup/useSetting";
import { closeHostDialog, HostDialogButton, openHostDialog } from "../tools/HostDialog";
import { RosterList, useRoster } from "./RosterList";

function Tools({ room }: { room: Room }) {
  const [locked, lock] = useSetting(room, "locked");
  const roster = useRoster(room);
  const doing = inRound(room)
    ? t().room.round(room.round)
    : room.phase === "over"
      ? t().room.roundOver
      : t().room.lobby;
  return (
    <>
      <p class="note">
        {doing} · {t().moderation.playerCount(playerCount(room))}
      </p>
      <Switch label={t().moderation.lockRoom} on={locked} onChange={lock} />
      {isPicked(room) && room.phase !== "lobby" && (
        <details open>
          <summary>{t().picking.callCard}</summary>
          <Picker room={room} />
        </details>
      )}
      <RosterList room={room} roster={roster} />
      <Pager page={roster.page} onTurn={(offset) => roster.find({ offset })} />
    </>
  );
}

function ModeratorDialog({ room }: { room: Room }) {
  return (
    <Dialog title={t().moderation.moderating} onClose={closeHostDialog}>
      <div class="stack">
        <Tools room={room} />
      </div>
    </Dialog>
  );
}

/** For a player who opened the moderator's link in the tab that has their seat. */
export function ModerateButton() {
  return <HostDialogButton opens={ModeratorDialog} icon="shield" label={t().moderation.moderating} />;
}

listen((_event, { room }, before) => {
  if (room?.seat && room.isModerator && before.room?.isModerator === false) openHostDialog(ModeratorDialog);
});

/** What a moderator's link opens. It takes no seat, and is made for a phone. */
export function ModeratorPage({ room }: { room: Room }) {
  return (
    <Screen name="moderator">
      <div class="panel stack">
        <h1 tabIndex={-1}>
          {t().moderation.moderating}
          {room.saved?.title && <bdi class="note">{room.saved.title}</bdi>}
        </h1>
        {!room.isModerator ? (
          <p role="alert">{t().moderation.noLongerModerator}</p>
        ) : room.asleep ? (
          <p>{t().moderation.notOpenYet}</p>
        ) : (
          <Tools room={room} />
        )}
      </div>
      <button type="button" class="button ghost small" onClick={leave}>
        {t().common.exitToMenu}
      </button>
    </Screen>
  );
}
