import { useState } from "preact/hooks";
import { offerFile } from "../../../browser/files";
import { t } from "../../../i18n";
import { dayOf } from "../../../i18n/format";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { useAttempt } from "../deck-tools/hooks";
import { Refused } from "../deck-tools/Refused";
import { download, refusal, request } from "../deck-tools/request";
import type { Answer } from "../deck-tools/types";
import { closeProject, type Project } from "./model/projects";

export function ExportButton({ project: { deck, intake } }: { project: Project }) {
  const { busy, refused, attempt } = useAttempt();
  async function fetchZip(): Promise<Answer<Blob>> {
    if (intake.progress.peek()) return refusal("uploading");
    // The zip is of the deck on the screen, even where the server could not save that.
    const saved = await deck.flush();
    if (saved.ok) return download(`${deck.path}.zip`, deck.headers);
    return download(`${deck.path}/exports`, deck.headers, deck.content.peek());
  }
  async function save() {
    const zip = await attempt(fetchZip);
    if (!zip) return;
    offerFile(zip.body, `${deck.content.peek().title || t().deckTools.untitled}.zip`);
  }
  return (
    <>
      <button type="button" class="button small" aria-disabled={busy} onClick={save}>
        <Icon name="download" />
        {t().studio.export}
      </button>
      <Refused refusal={refused} />
    </>
  );
}

/** How long the deck is kept, and the ways to keep it longer or not at all. */
export function Keeping({ project, onDeleted }: { project: Project; onDeleted(): void }) {
  const { deck, terms } = project;
  const [asking, setAsking] = useState(false);
  const { refused, attempt } = useAttempt();
  async function send(): Promise<Answer<null>> {
    const answer = await request("DELETE", deck.path, deck.headers);
    return !answer.ok && answer.code === "not_found" ? { ok: true, body: null } : answer;
  }
  async function remove() {
    if (!(await attempt(send))) return;
    closeProject(deck.id);
    onDeleted();
  }
  return (
    <div class="row studio-keeping">
      <p class="note">{t().studio.expires(terms.idleDays, dayOf(deck.saved.value.expiresAt))}</p>
      <ExportButton project={project} />
      <button type="button" class="button small ghost" onClick={() => setAsking(true)}>
        <Icon name="trash" />
        {t().studio.deleteDeck}
      </button>
      <Refused refusal={refused} />
      {asking && (
        <Confirm
          title={t().studio.deleteQuestion}
          text={t().studio.deleteWarning}
          action={t().studio.deleteForGood}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
