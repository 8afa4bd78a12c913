import { useId } from "preact/hooks";
import { t } from "./words";

export function ListField({ text, onInput }: { text: string; onInput(text: string): void }) {
  const id = useId();
  return (
    <div class="studio-list">
      <label for={id}>{t().pasteWords}</label>
      <textarea
        id={id}
        rows={5}
        dir="auto"
        value={text}
        placeholder={t().sampleList}
        aria-describedby={`${id}-note`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p class="note" id={`${id}-note`}>
        {t().listHelp}
      </p>
    </div>
  );
}
