import { useState } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import { useFetched } from "../../make/deck-tools/hooks";
import { LinkBox } from "../../make/deck-tools/LinkBox";
import { linkTo } from "../../make/deck-tools/links";
import type { Terms } from "../../make/deck-tools/types";
import { LESSON_SIZE } from "../../shelf/practise/lesson";
import { closeHostDialog } from "../tools/HostDialog";
import type { Report } from "./report";

/** The way to practise the cards at the top of the list, which are of the same deck as the very first. */
export function HardestCards({ report: { cards } }: { report: Report }) {
  const [sharing, setSharing] = useState(false);
  const terms = useFetched<Terms>("/decks/studio.json");
  const version = cards[0]?.deck.version;
  const hardest = cards
    .filter(({ deck, missed, wrong }) => deck.version === version && missed + wrong > 0)
    .slice(0, LESSON_SIZE);
  if (hardest.length === 0 || !terms?.ok) return null;
  const fields = `practise=${version}&cards=${hardest.map(({ icon }) => icon + 1)}`;
  function practise() {
    closeHostDialog();
    goTo(fields);
  }
  return (
    <>
      <div class="row fill">
        <button type="button" class="button small gold" onClick={practise}>
          <Icon name="star" />
          {t().reports.practiseHardest(hardest.length)}
        </button>
        <button
          type="button"
          class="button small"
          aria-expanded={sharing}
          onClick={() => setSharing(!sharing)}
        >
          <Icon name="share" />
          {t().reports.linkForClass}
        </button>
      </div>
      {sharing && <LinkBox label={t().reports.practiceLink} link={linkTo(terms.body, fields)} />}
    </>
  );
}
