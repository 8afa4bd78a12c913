import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import { RoundButton } from "../../../ui/RoundButton";
import { Meter } from "../deck-tools/Meter";
import { Refused } from "../deck-tools/Refused";
import { passes } from "../deck-tools/request";

import { ExportButton } from "./Keeping";
import type { Intake } from "./model/intake";
import type { Project } from "./model/projects";
import { NO_REMARKS } from "./model/upload-queue";
import { Rescue } from "./Rescue";
import { EditLink } from "./ShareDialog";

/** What is being brought in, and what of it could not be used. */
export function Uploads({ intake }: { intake: Intake }) {
  const { problems, notes } = intake.remarks.value;
  const progress = intake.progress.value;
  const remarks = [...problems, ...notes];
  if (!progress && remarks.length === 0) return null;
  const dismiss = () => {
    intake.remarks.value = NO_REMARKS;
  };
  return (
    <div class="stack studio-uploads">
      {progress && <Meter progress={progress} onCancel={intake.cancel} />}
      {remarks.length > 0 && (
        <div class={`deck-alert ${problems.length > 0 ? "" : "mild"}`}>
          <Icon name="warning" />
          <div role="alert">
            <b>{problems.length > 0 ? t().studio.someProblems : t().studio.someNotes}</b>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
            <ul class="note" tabIndex={0}>
              {remarks.map((remark) => (
                <li key={remark}>{remark}</li>
              ))}
            </ul>
          </div>
          <RoundButton icon="close" label={t().studio.dismiss} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

interface Props {
  project: Project;

  onCard(id: string): void;
}

/** Whatever puts the maker's work at risk. */
export function Warnings({ project, onCard }: Props) {
  const { deck, terms } = project;
  const refused = deck.refused.value;
  const card = refused?.card;
  const gone = refused?.code === "not_found";
  return (
    <>
      {gone && <Rescue project={project} />}
      {refused && !passes(refused) && !gone && (
        <Refused refusal={refused}>
          {card && deck.content.value.cards.some(({ id }) => id === card) && (
            <button type="button" class="button small" onClick={() => onCard(card)}>
              {t().studio.openThatCard}
            </button>
          )}
        </Refused>
      )}
      {!terms.keepsData && (
        <div class="deck-alert mild">
          <Icon name="warning" />
          <div class="row">
            <p>{t().studio.keepsNoData}</p>
            <ExportButton project={project} />
          </div>
        </div>
      )}
      {!deck.remembered.value && (
        <div class="deck-alert mild">
          <Icon name="warning" />
          <div>
            <p>{t().studio.noStorage}</p>
            <EditLink project={project} />
          </div>
        </div>
      )}
    </>
  );
}
