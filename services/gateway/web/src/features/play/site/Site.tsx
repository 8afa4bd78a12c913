/** The operator's name and links, their notice, and their question for hosts. */

import { effect, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { operatorNotice, passphraseAsked, site } from "../../../net/site";
import { Dialog } from "../../../ui/Dialog";
import { addNotice } from "../../../ui/Notices";
import { RoundButton } from "../../../ui/RoundButton";
import "./site.css";

const TITLE = document.title;
const PASSPHRASE_LENGTH = 200;

effect(() => {
  if (site.value?.name) document.title = `${TITLE} · ${site.value.name}`;
});

export function SiteLinks() {
  const { name, privacyUrl, contactUrl } = site.value ?? {};
  const link = (href: string | undefined, label: string) =>
    href && (
      <a href={href} target="_blank" rel="noreferrer">
        {label}
      </a>
    );
  if (!(name || privacyUrl || contactUrl)) return null;
  return (
    <p class="site-links note">
      {name && <bdi>{name}</bdi>}
      {link(privacyUrl, t().site.privacyNotice)}
      {link(contactUrl, t().site.contactOperator)}
    </p>
  );
}

const dismissed = signal("");

addNotice(() => {
  const text = operatorNotice.value;
  const dismiss = () => {
    dismissed.value = text;
  };
  return (
    <div role="status">
      {text && text !== dismissed.value && (
        <p class="toast information lasting operator-notice">
          <span dir="auto">{text}</span>
          <RoundButton icon="close" label={t().common.close} onClick={dismiss} />
        </p>
      )}
    </div>
  );
});

function PassphraseDialog({ wrong, answer }: NonNullable<typeof passphraseAsked.value>) {
  const [typed, setTyped] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    answer(typed);
  }
  return (
    <Dialog title={t().site.staffTitle} onClose={() => answer(null)}>
      <form class="stack" onSubmit={submit}>
        <p>{t().site.staffText}</p>
        <label class="field">
          <span class="label">{t().site.staffPassphrase}</span>
          <input
            required
            autofocus
            type="password"
            autocomplete="current-password"
            maxLength={PASSPHRASE_LENGTH}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {wrong && (
          <p class="banner" role="alert">
            {t().site.staffWrong}
          </p>
        )}
        <button type="submit" class="button primary">
          {t().site.staffContinue}
        </button>
      </form>
    </Dialog>
  );
}

export function StaffQuestion() {
  return passphraseAsked.value && <PassphraseDialog {...passphraseAsked.value} />;
}
