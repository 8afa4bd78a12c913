import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { explain } from "../../../i18n/problems";
import type { Room } from "../../../state/state";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Segments } from "../../../ui/Segments";
import { Pager } from "../paging/Pager";
import { SearchField } from "../paging/SearchField";
import { usePage } from "../paging/usePage";
import { closeHostDialog } from "../tools/HostDialog";
import { downloadCsv } from "./download";
import { erasedCount } from "./EraseButton";
import { HardestCards } from "./HardestCards";
import { LISTS } from "./Lists";
import { type Asked, askForReport, type Part } from "./report";
import { Sessions } from "./Sessions";
import "./reports.css";

const PARTS: Part[] = ["players", "winners", "cards"];

interface Search {
  part: Part;
  query: string;
  offset: number;
  session: number | null;
  ofRound: number | null;
}

function scope({ code }: Room, { session, ofRound }: Search): Asked {
  return { code, ...(session !== null && { session }), ...(ofRound !== null && { ofRound }) };
}

function DownloadButton({ room, search }: { room: Room; search: Search }) {
  const [busy, setBusy] = useState(false);
  async function download() {
    const session = search.session ?? room.saved?.session;
    const name = [
      room.saved?.title || "Iconix Bingo",
      session !== undefined && `${t().reports.session} ${session}`,
      search.ofRound && t().room.round(search.ofRound),
      t().reports.parts[search.part],
    ];
    setBusy(true);
    await downloadCsv(scope(room, search), search.part, name.filter(Boolean).join(" - "));
    setBusy(false);
  }
  return (
    <button type="button" class="button small teal" aria-disabled={busy} onClick={() => busy || download()}>
      <Icon name="download" />
      {busy ? t().common.loading : t().reports.downloadCsv}
    </button>
  );
}

export function ReportDialog({ room }: { room: Room }) {
  const first: Search = { part: "players", query: "", offset: 0, session: null, ofRound: null };
  const { search, page, problem, find } = usePage(first, {
    ask: ({ part, query, offset, limit, ...rest }) =>
      askForReport({
        ...scope(room, { part, query, offset, ...rest }),
        part,
        offset,
        limit,
        ...(part !== "cards" && { query }),
      }),
    revision: `${room.phase} ${room.winnerCount} ${erasedCount.value}`,
  });
  const List = LISTS[page?.search.part ?? "players"];
  const actions = (
    <>
      <Pager
        page={page}
        onTurn={(offset) => find({ offset })}
        empty={search.query ? undefined : t().reports.nothingYet}
      />
      <DownloadButton room={room} search={search} />
    </>
  );
  return (
    <Dialog title={t().reports.report} onClose={closeHostDialog} actions={actions} class="paged large report">
      <div class="stack">
        <div class="report-scope">
          <Sessions
            room={room}
            session={search.session}
            onChoose={(session) => find({ session, ofRound: null })}
          />
          {page && page.rounds.length > 1 && (
            <select
              aria-label={t().reports.columns.round}
              value={search.ofRound ?? ""}
              onChange={(event) => find({ ofRound: Number(event.currentTarget.value) || null })}
            >
              <option value="">{t().reports.allRounds}</option>
              {page.rounds.map(({ round }) => (
                <option key={round} value={round}>
                  {t().room.round(round)}
                </option>
              ))}
            </select>
          )}
        </div>
        <div class="page-filter">
          <Segments
            label={t().paging.show}
            choices={PARTS.map((part) => [part, t().reports.parts[part]])}
            chosen={search.part}
            onChoose={(part) => find({ part })}
          />
          {search.part !== "cards" && (
            <SearchField
              label={t().reports.searchReport}
              query={search.query}
              onSearch={(query) => find({ query })}
            />
          )}
        </div>
        {page?.search.part === "cards" && page.search.offset === 0 && <HardestCards report={page} />}
        {problem ? (
          <p class="banner" role="alert">
            {explain(problem)}
          </p>
        ) : (
          page && <List report={page} />
        )}
      </div>
    </Dialog>
  );
}
