import { offerFile } from "../../../browser/files";
import { t } from "../../../i18n";
import { type Deck, deckTitle } from "../../../net/decks";
import { Icon } from "../../../ui/Icon";
import { useAttempt } from "../../make/deck-tools/hooks";
import { Refused } from "../../make/deck-tools/Refused";
import { deckPath, download } from "../../make/deck-tools/request";

/** The deck as a zip of its folder, which any server's studio imports. */
export function DownloadButton({ deck }: { deck: Deck }) {
  const { busy, refused, attempt } = useAttempt();
  async function save() {
    const zip = await attempt(() => download(`${deckPath(deck.id)}.zip`, {}));
    if (zip) offerFile(zip.body, `${deckTitle(deck)}.zip`);
  }
  return (
    <>
      <button type="button" class="chip" aria-disabled={busy} onClick={save}>
        <Icon name="download" />
        {t().deck.download}
      </button>
      <Refused refusal={refused} />
    </>
  );
}
