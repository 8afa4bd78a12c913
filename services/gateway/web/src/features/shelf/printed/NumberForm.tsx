import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";

interface Props {
  field: RefObject<HTMLInputElement | null>;
  typed: string;
  onInput(typed: string): void;
  onCheck(): void;
}

/** Where the caller types a printed board's number. */
export function NumberForm({ field, typed, onInput, onCheck }: Props) {
  useEffect(() => field.current?.focus(), [field]);
  function submit(event: Event) {
    event.preventDefault();
    if (typed.trim()) onCheck();
    field.current?.select();
  }
  return (
    <form class="field-row" onSubmit={submit}>
      <label class="field">
        <span class="label">{t().printed.boardNumber}</span>
        <input
          ref={field}
          class="code-input"
          value={typed}
          maxLength={64}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button teal">
        {t().printed.check}
      </button>
    </form>
  );
}
