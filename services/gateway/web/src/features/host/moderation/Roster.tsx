import { useState } from "preact/hooks";
import { isolate, t } from "../../../i18n";
import { act } from "../../../net/actions";
import type { Player } from "../../../protocol.gen";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Pager } from "../paging/Pager";
import { closeHostDialog, HostDialogButton } from "../tools/HostDialog";
import { RosterList, useRoster } from "./RosterList";

function Roster({ room }: { room: Room }) {
  const [heir, setHeir] = useState<Player | null>(null);
  const roster = useRoster(room);
  const pager = <Pager page={roster.page} onTurn={(offset) => roster.find({ offset })} />;
  return (
    <>
      <Dialog title={t().moderation.managePlayers} onClose={closeHostDialog} actions={pager} class="paged">
        <RosterList room={room} roster={roster} onHandOver={setHeir} />
      </Dialog>
      {heir && (
        <Confirm
          title={t().moderation.handOverTitle(isolate(heir.name))}
          text={`${t().moderation.handOverText} ${room.settings.hostPlays ? "" : t().moderation.heirSitsOut}`}
          action={t().moderation.handOver}
          onConfirm={() => act("transferHost", { code: room.code, playerId: heir.id })}
          onClose={() => setHeir(null)}
        />
      )}
    </>
  );
}

export function RosterButton(props: { class?: string }) {
  return <HostDialogButton opens={Roster} icon="people" label={t().moderation.managePlayers} {...props} />;
}
