import { useState } from "preact/hooks";
import { showsBigScreen } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Dialog } from "../../../ui/Dialog";
import { lazy } from "../../../ui/lazy";
import { closeHostDialog, HostDialogButton } from "../../play/room/setup/HostDialog";
import { t } from "./words";

const ReportDialog = lazy(
  async () => (await import("./ReportDialog")).ReportDialog,
  () => null,
);

/** The report holds typed names, so on a screen that is likely shared nothing is fetched until the host agrees. */
function WarnedReport({ room }: { room: Room }) {
  const [agreed, setAgreed] = useState(false);
  const { generatedNames, hideCode } = room.settings;
  if (agreed || !(showsBigScreen(room) || generatedNames || hideCode)) return <ReportDialog room={room} />;
  ReportDialog.preload();
  const actions = (
    <>
      <button type="button" class="button" onClick={closeHostDialog}>
        {t().cancel}
      </button>
      <button type="button" class="button primary" onClick={() => setAgreed(true)}>
        {t().showReport}
      </button>
    </>
  );
  return (
    <Dialog title={t().warningTitle} onClose={closeHostDialog} actions={actions}>
      <p>{t().warning}</p>
    </Dialog>
  );
}

export function ReportButton({ room, ...props }: { room: Room; class?: string }) {
  if (room.round === 0 && !room.saved) return null;
  return <HostDialogButton opens={WarnedReport} icon="chart" label={t().report} {...props} />;
}
