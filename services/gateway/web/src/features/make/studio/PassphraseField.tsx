import { t } from "../../../i18n";

export function PassphraseField({ value, onInput }: { value: string; onInput(text: string): void }) {
  return (
    <label class="field">
      <span class="label">{t().studio.passphrase}</span>
      <input
        type="password"
        autocomplete="current-password"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
