/** A saved game's earlier sessions: choosing one's report, and deleting it. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { act } from "../../../net/actions";
import type { SessionSummary } from "../../../protocol.gen";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { shortDayAndTime } from "../saved-games/times";

interface Props {
  room: Room;
  /** Null is the present one. */
  session: number | null;
  onChoose(session: number | null): void;
}

export function Sessions({ room: { code, saved, round }, session, onChoose }: Props) {
  const [sessions, setSessions] = useState<SessionSummary[]>([]);
  const [asking, setAsking] = useState(false);
  async function list() {
    const answer = await act("listReports", { code });
    if (!answer.ok) return;
    setSessions(answer.sessions);
    // A session that has not begun has nothing to show.
    onChoose(round === 0 ? (answer.sessions[0]?.session ?? null) : null);
  }
  useEffect(() => void (saved?.isOwner && list()), []);
  if (sessions.length === 0) return null;

  return (
    <div class="field-row">
      <select
        aria-label={t().reports.session}
        value={session ?? ""}
        onChange={({ currentTarget: { value } }) => onChoose(value ? Number(value) : null)}
      >
        <option value="">{t().reports.thisSession}</option>
        {sessions.map((each) => (
          <option key={each.session} value={each.session}>
            {t().reports.pastSession(shortDayAndTime(each.startedAt), each.playerCount)}
          </option>
        ))}
      </select>
      {session !== null && (
        <button
          type="button"
          class="button small"
          aria-label={t().reports.deleteReport}
          title={t().reports.deleteReport}
          onClick={() => setAsking(true)}
        >
          <Icon name="trash" />
        </button>
      )}
      {asking && session !== null && (
        <Confirm
          title={t().reports.deleteTitle}
          text={t().reports.deleteWarning}
          action={t().reports.deleteForGood}
          onConfirm={async () => (await act("deleteReport", { code, session })).ok && list()}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
