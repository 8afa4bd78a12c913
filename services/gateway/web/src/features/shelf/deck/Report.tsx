import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { Deck } from "../../../net/decks";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Field } from "../../make/deck-tools/Field";
import { useAttempt } from "../../make/deck-tools/hooks";
import { Refused } from "../../make/deck-tools/Refused";
import { deckPath, request } from "../../make/deck-tools/request";

const REASONS = ["offensive", "copyright", "personal", "other"] as const;
const NOTE_LENGTH = 300;

function ReportDialog({ deck, onClose }: { deck: Deck; onClose(): void }) {
  const [reason, setReason] = useState<(typeof REASONS)[number] | null>(null);
  const [note, setNote] = useState("");
  const [sent, setSent] = useState(false);
  const { busy, refused, attempt } = useAttempt();
  async function send() {
    if (
      await attempt(() =>
        request("POST", `${deckPath(deck.id)}/reports`, {}, { reason, note, version: deck.version }),
      )
    )
      setSent(true);
  }
  const action = (
    <button
      type="button"
      class="button primary"
      disabled={!reason}
      aria-disabled={busy}
      onClick={sent ? onClose : send}
    >
      {sent ? t().deckTools.done : t().deck.sendReport}
    </button>
  );
  return (
    <Dialog title={t().deck.report} onClose={onClose} actions={action}>
      <p role="status">{sent && t().deck.reported}</p>
      {!sent && (
        <div class="stack">
          <fieldset>
            <legend class="label">{t().deck.whatIsWrong}</legend>
            {REASONS.map((each) => (
              <label key={each} class="deck-check">
                <input
                  type="radio"
                  name="reason"
                  checked={reason === each}
                  onChange={() => setReason(each)}
                />
                {t().deck.reasons[each]}
              </label>
            ))}
          </fieldset>
          <Field label={t().deck.reportNote} rows={3} value={note} most={NOTE_LENGTH} onInput={setNote} />
          <Refused refusal={refused} />
        </div>
      )}
    </Dialog>
  );
}

/** Only for a deck that a visitor made: the others are the operator's own choice. */
export function ReportButton({ deck }: { deck: Deck }) {
  const [open, setOpen] = useState(false);
  if (!deck.unlisted) return null;
  return (
    <>
      <button type="button" class="chip deck-report" onClick={() => setOpen(true)}>
        <Icon name="flag" />
        {t().deck.report}
      </button>
      {open && <ReportDialog deck={deck} onClose={() => setOpen(false)} />}
    </>
  );
}
