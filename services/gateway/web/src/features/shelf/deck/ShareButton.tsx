import { useState } from "preact/hooks";
import { copy } from "../../../browser/clipboard";
import { t } from "../../../i18n";
import type { Deck } from "../../../net/decks";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { inform } from "../../../ui/Notices";
import { useFetched } from "../../make/deck-tools/hooks";
import { LinkBox } from "../../make/deck-tools/LinkBox";
import { linkToShare } from "../../make/deck-tools/links";
import type { Terms } from "../../make/deck-tools/types";

/** Copies the deck's link, or shows it where the page may not copy. */
export function ShareButton({ deck }: { deck: Deck }) {
  const [shown, setShown] = useState(false);
  const terms = useFetched<Terms>("/decks/studio.json");
  if (!terms?.ok) return null;
  const link = linkToShare(terms.body, deck);
  const share = async () => ((await copy(link)) ? inform(t().deck.linkCopied) : setShown(true));
  return (
    <>
      <button type="button" class="chip" onClick={share}>
        <Icon name="share" />
        {t().deck.share}
      </button>
      {shown && (
        <Dialog title={t().deck.share} onClose={() => setShown(false)}>
          <LinkBox label={t().deckTools.copyByHand} link={link} />
        </Dialog>
      )}
    </>
  );
}
