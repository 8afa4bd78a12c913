import { t } from "../../../i18n";
import { act } from "../../../net/actions";
import type { Room } from "../../../state/state";
import { changeRoom } from "../../../state/store";
import { announce } from "../../../ui/announce";
import { Dialog } from "../../../ui/Dialog";
import { linkTo, SecretLink } from "../links/SecretLink";
import { closeHostDialog, HostDialogButton } from "../tools/HostDialog";

function ModeratorsDialog({ room }: { room: Room }) {
  const { code, moderatorKey } = room;
  async function invite() {
    const answer = await act("inviteModerators", { code });
    if (answer.ok) changeRoom({ moderatorKey: answer.moderatorKey });
  }
  async function withdraw() {
    if (!(await act("withdrawModerators", { code })).ok) return;
    changeRoom({ moderatorKey: null });
    announce(t().moderation.linkWithdrawn);
  }
  return (
    <Dialog title={t().moderation.moderators} onClose={closeHostDialog}>
      <div class="stack">
        <p>{t().moderation.moderatorsText}</p>
        {moderatorKey && (
          <SecretLink
            room={room}
            label={t().moderation.copyModeratorLink}
            link={linkTo(room, { watch: code, mod: moderatorKey })}
          />
        )}
        <button
          type="button"
          class={`button ${moderatorKey ? "small" : "primary"}`}
          onClick={moderatorKey ? withdraw : invite}
        >
          {moderatorKey ? t().moderation.withdrawLink : t().moderation.makeLink}
        </button>
      </div>
    </Dialog>
  );
}

export function ModeratorsButton(props: { class?: string }) {
  return (
    <HostDialogButton opens={ModeratorsDialog} icon="shield" label={t().moderation.moderators} {...props} />
  );
}
