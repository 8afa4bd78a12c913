import { t } from "../../../../i18n";
import { Icon } from "../../../../ui/Icon";
import { RoundButton } from "../../../../ui/RoundButton";
import type { Draft } from "../../deck-tools/types";
import { same } from "../model/merge";
import type { Project } from "../model/projects";
import { cluesOf, lostAClue, type Taking, takenBack, withBothClues } from "../model/taking-in";
import "./list.css";

const FIELDS = ["picture", "names", "artist", "link"] as const;

function change({ was, now }: Taking["changed"][number]): string {
  const clues = (card: Draft) =>
    cluesOf(card)
      .flatMap(({ clue, clues }) => [clue, ...Object.values(clues)].filter(Boolean))
      .join(" · ");
  const parts = FIELDS.filter((field) => !same(was[field], now[field])).map(
    (field) => t().list.fields[field],
  );
  if (clues(was) !== clues(now)) parts.unshift([clues(was), clues(now)].filter(Boolean).join(" → "));
  return `${now.name}${t().common.colon}${parts.join(", ")}`;
}

/** What the last list or import did to the deck, and the way to take it back. */
export function Taken({ project: { deck, intake } }: { project: Project }) {
  const takings = intake.takings.value;
  const now = deck.content.value;
  const added = takings.flatMap((each) => each.added);
  const changed = takings.flatMap((each) => each.changed);
  const left = takings.flatMap((each) => each.left);
  const didSomething = added.length + changed.length > 0;
  const undone = didSomething && same(takenBack(now, takings), now);
  if (undone || !(didSomething || left.length > 0)) return null;

  const dismiss = () => {
    intake.takings.value = [];
  };
  const finish = (how: typeof takenBack) => () => {
    deck.edit((content) => how(content, takings));
    dismiss();
  };
  const names = (cards: Draft[]) => cards.map(({ name }) => name).join(", ");
  return (
    <div class="deck-alert list-taken">
      <Icon name="check" />
      <div>
        <details open={changed.some(lostAClue)}>
          <summary>
            <span role="status">{t().list.taken(added.length, changed.length, left.length)}</span>
          </summary>
          <dl class="note" tabIndex={0}>
            {changed.length > 0 && <dt>{t().list.changed}</dt>}
            {changed.map((each) => (
              <dd key={each.now.id}>{change(each)}</dd>
            ))}
            {added.length > 0 && <dt>{t().list.added}</dt>}
            {added.length > 0 && <dd>{names(added)}</dd>}
            {left.length > 0 && <dt>{t().list.left}</dt>}
            {left.length > 0 && <dd>{names(left)}</dd>}
          </dl>
        </details>
        <div class="row">
          {didSomething && (
            <button type="button" class="button small" onClick={finish(takenBack)}>
              <Icon name="undo" />
              {t().list.undoThis}
            </button>
          )}
          {changed.some(lostAClue) && (
            <button type="button" class="button small" onClick={finish(withBothClues)}>
              {t().list.keepBoth}
            </button>
          )}
        </div>
      </div>
      <RoundButton icon="close" label={t().list.hide} onClick={dismiss} />
    </div>
  );
}
