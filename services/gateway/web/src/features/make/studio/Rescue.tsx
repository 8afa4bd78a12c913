import { useState } from "preact/hooks";
import { replaceAddress } from "../../../browser/address";
import { t } from "../../../i18n";
import { useAttempt } from "../deck-tools/hooks";
import { Refused } from "../deck-tools/Refused";
import { closeProject, createProject, type Project } from "./model/projects";
import { PassphraseField } from "./PassphraseField";

/** The server has lost the deck, and its pictures with it, but this tab still has every word. */
export function Rescue({ project: { deck, terms } }: { project: Project }) {
  const [passphrase, setPassphrase] = useState("");
  const { busy, refused, attempt } = useAttempt();
  async function rescue() {
    const content = deck.content.peek();
    const cards = content.cards.map((card) => ({ ...card, picture: null, crop: null }));
    const made = await attempt(() => createProject({ ...content, cards, bean: null }, terms, passphrase));
    if (!made) return;
    closeProject(deck.id);
    replaceAddress(`studio=${made.body.deck.id}`);
  }
  return (
    <div class="panel stack" role="alert">
      <p>{t().studio.deckGone}</p>
      {terms.passphrase && <PassphraseField value={passphrase} onInput={setPassphrase} />}
      <Refused refusal={refused} />
      <button type="button" class="button primary" aria-disabled={busy} onClick={rescue}>
        {t().studio.saveAsNew}
      </button>
    </div>
  );
}
