import type { TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { webAddress } from "./links";

interface Props {
  label: string;
  value: string;
  most: number;
  onInput(text: string): void;
  /** More than one makes it a text area. */
  rows?: number;
  placeholder?: string;
  lang?: string;
  class?: string;
}

const bare = (text: string) => text.normalize().replace(/[\s\p{C}]/gu, "");

/** The server trims what it saves. The space that was just typed must not vanish before the next word. */
export function Field({ label, value, most, onInput, rows = 1, class: kind = "", ...rest }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const id = useId();
  const shared = {
    id,
    ...rest,
    value: typed !== null && bare(typed) === bare(value) ? typed : value,
    maxLength: most,
    dir: "auto" as const,
    onBlur: () => setTyped(null),
    onInput({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setTyped(currentTarget.value);
      onInput(currentTarget.value);
    },
  };
  return (
    <label class={`field ${kind}`} for={id}>
      <span class="label">{label}</span>
      {rows > 1 ? <textarea {...shared} rows={rows} /> : <input {...shared} autocomplete="off" />}
    </label>
  );
}

/** Hands on a whole web address or none, so that half of one never holds up the saving of the rest. */
export function LinkField({ label, value, most, onInput }: Props) {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [wrong, setWrong] = useState(false);
  const unusable = webAddress(typed ?? "") === null;
  function take(text: string) {
    setTyped(text);
    setWrong(false);
    onInput(webAddress(text) ?? "");
  }
  return (
    <div>
      <label class="field">
        <span class="label">{label}</span>
        <input
          value={typed ?? value}
          maxLength={most - "https://".length}
          inputMode="url"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          placeholder="https://"
          aria-invalid={wrong}
          aria-describedby={id}
          onInput={(event) => take(event.currentTarget.value)}
          onBlur={() => (unusable ? setWrong(true) : setTyped(null))}
        />
      </label>
      <p id={id} class="deck-wrong" aria-live="polite">
        {/* Its space is taken while typing, or the tap that leaves the field would miss what it aimed at. */}
        {unusable &&
          (wrong ? (
            t().deckTools.notALink
          ) : (
            <span style={{ visibility: "hidden" }}>{t().deckTools.notALink}</span>
          ))}
      </p>
    </div>
  );
}
