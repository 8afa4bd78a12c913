import { t } from "../../../i18n";
import { DeckScreen, wayOut } from "../deck-tools/DeckScreen";
import { Fan } from "../deck-tools/Fan";
import { LinkBox } from "../deck-tools/LinkBox";
import { linkTo } from "../deck-tools/links";
import type { Terms } from "../deck-tools/types";

/** On itch.io every other game can read this page's storage, and an edit key is a secret. */
export function LinkOut({ terms, close }: { terms: Terms; close(): void }) {
  return (
    <DeckScreen name="deck-festive" back={wayOut(close)}>
      <div class="deck-hero">
        <div class="deck-heading">
          <Fan cards={[]} />
          <h1 tabIndex={-1}>{t().studio.makeADeck}</h1>
        </div>
        <div class="panel stack">
          <p>{t().studio.elsewhere}</p>
          <a
            class="button primary large"
            href={linkTo(terms, "studio")}
            target="_blank"
            rel="noopener noreferrer"
          >
            {t().studio.openStudio}
          </a>
          <LinkBox label={t().studio.studioAddress} link={linkTo(terms, "studio")} />
        </div>
      </div>
    </DeckScreen>
  );
}
