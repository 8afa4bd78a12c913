import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { showsBigScreen } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Dialog } from "../../../ui/Dialog";
import { closeHostDialog, HostDialogButton } from "../tools/HostDialog";
import { ReportDialog } from "./ReportDialog";

/** The report holds typed names, so on a screen that is likely shared nothing is fetched until the host agrees. */
function WarnedReport({ room }: { room: Room }) {
  const [agreed, setAgreed] = useState(false);
  const { generatedNames, hideCode } = room.settings;
  if (agreed || !(showsBigScreen(room) || generatedNames || hideCode)) return <ReportDialog room={room} />;
  const actions = (
    <>
      <button type="button" class="button" onClick={closeHostDialog}>
        {t().common.cancel}
      </button>
      <button type="button" class="button primary" onClick={() => setAgreed(true)}>
        {t().reports.showReport}
      </button>
    </>
  );
  return (
    <Dialog title={t().reports.warningTitle} onClose={closeHostDialog} actions={actions}>
      <p>{t().reports.warning}</p>
    </Dialog>
  );
}

export function ReportButton({ room, ...props }: { room: Room; class?: string }) {
  if (room.round === 0 && !room.saved) return null;
  return <HostDialogButton opens={WarnedReport} icon="chart" label={t().reports.report} {...props} />;
}
