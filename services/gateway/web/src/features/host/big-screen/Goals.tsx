import { t } from "../../../i18n";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { PatternDiagram, PatternList } from "../../../ui/Patterns";
import { stageName } from "../setup/StagePicker";

const MOST_CAPTIONED = 3;

function Prizes({ room: { settings } }: { room: Room }) {
  return (
    <div class="big-patterns">
      <h2 class="label">{t().tools.groups.prizes}</h2>
      <ol class="pattern-list">
        {settings.stages.map((patterns, index) => (
          <li key={index}>
            <PatternDiagram pattern={patterns[0] ?? "row"} />
            {index + 1}. {stageName(patterns)}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The ways to win. More than a few fit only as diagrams, and keep their words for screen readers. */
export function Goals({ room }: { room: Room }) {
  const goal = inRound(room) ? room.goal : null;
  if (!goal && room.settings.stages.length > 0) return <Prizes room={room} />;
  const patterns = goal?.pattern ?? room.settings.pattern;
  return (
    <div class={`big-patterns ${patterns.length > MOST_CAPTIONED ? "many" : ""}`}>
      <h2 class="label">
        {goal && goal.stages > 1 ? t().bigScreen.prizeOf(goal.stage, goal.stages) : t().room.howToWin}
      </h2>
      <PatternList patterns={patterns} />
    </div>
  );
}
