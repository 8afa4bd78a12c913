import { t } from "../../../i18n";
import type { Progress } from "./upload";

/** How far an upload has got. */
export function Meter({ progress, onCancel }: { progress: Progress; onCancel(): void }) {
  const { stage, done = 0, total = 0, ahead = 0 } = progress;
  const words = t().deckTools.stages(done, total, ahead)[stage];
  return (
    <div class="deck-upload">
      <div class="deck-meter">
        <p>{words}</p>
        <progress aria-label={words} max={total || 1} value={total ? done : 0} />
      </div>
      <button type="button" class="chip" onClick={onCancel}>
        {t().common.cancel}
      </button>
    </div>
  );
}
