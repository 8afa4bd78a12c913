import { useRef, useState } from "preact/hooks";
import { copy } from "../../../browser/clipboard";
import { t } from "../../../i18n";
import { announce } from "../../../ui/announce";
import { Icon } from "../../../ui/Icon";

interface Props {
  label: string;
  note?: string;
  link: string;
  /** Masked until it has the focus: this screen may be on a projector. */
  secret?: boolean;
  onCopied?(): void;
}

export function LinkBox({ label, note, link, secret = false, onCopied }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "denied" | null>(null);
  const [focused, setFocused] = useState(false);
  async function press() {
    const copied = await copy(link);
    setOutcome(copied ? "copied" : "denied");
    announce(copied ? t().deckTools.copied : t().deckTools.copyByHand);
    if (copied) onCopied?.();
    if (copied) setTimeout(setOutcome, 2500, null);
    else field.current?.select();
  }
  return (
    <div class="deck-link">
      <div class="field-row">
        <label class="field">
          <span class="label">{label}</span>
          <input
            ref={field}
            class={secret && !focused ? "deck-secret" : undefined}
            readOnly
            value={link}
            onFocus={(event) => {
              setFocused(true);
              event.currentTarget.select();
            }}
            onBlur={() => setFocused(false)}
          />
        </label>
        <button
          type="button"
          class="button small"
          aria-label={`${t().deckTools.copy}: ${label}`}
          onClick={press}
        >
          <Icon name={outcome === "copied" ? "check" : "copy"} />
          {outcome === "copied" ? t().deckTools.copied : t().deckTools.copy}
        </button>
      </div>
      {outcome === "denied" && <p class="deck-wrong">{t().deckTools.copyByHand}</p>}
      {note && <p class="note">{note}</p>}
    </div>
  );
}
