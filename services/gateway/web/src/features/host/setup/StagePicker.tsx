import { t } from "../../../i18n";
import type { Pattern } from "../../../protocol.gen";
import { boardSize, patternsFor, TICKET } from "../../../state/board";
import type { Room } from "../../../state/state";
import { state } from "../../../state/store";
import { Icon } from "../../../ui/Icon";
import { PatternDiagram, patternName } from "../../../ui/Patterns";
import { RoundButton } from "../../../ui/RoundButton";
import { Switch } from "../../../ui/Switch";
import { goalLine } from "../../play/room/wins/winner-lines";
import { useSetting } from "./useSetting";

const LINE: Pattern[] = ["row", "column", "diagonal"];
const USUAL: Pattern[][] = [LINE, ["corners"], ["full"]];
const [FEWEST, MOST] = [2, 5];

export function stageName(patterns: Pattern[]): string {
  if (boardSize(state.value.room) === TICKET) return goalLine(patterns);
  const isLine = patterns.length === LINE.length && LINE.every((each) => patterns.includes(each));
  return isLine ? t().tools.anyLine : patterns.map(patternName).join(" / ");
}

/** Several prizes in one draw, each with its own pattern. */
export function StagePicker({ room }: { room: Room }) {
  const [stages, choose] = useSetting(room, "stages");
  const singles = patternsFor(boardSize(room)).map((pattern) => [pattern]);
  const tickets = boardSize(room) === TICKET;
  const offered = tickets ? singles : [LINE, ...singles];
  const replace = (index: number, ...others: Pattern[][]) =>
    choose([...stages.slice(0, index), ...others, ...stages.slice(index + 1)]);

  // Nothing can follow the full board, so a new prize goes before it.
  function add() {
    const unused = (["corners", "x", "frame", "square"] as const).find(
      (each) => !stages.flat().includes(each),
    );
    const last = stages.at(-1) ?? [];
    if (last.includes("full")) void replace(stages.length - 1, [unused ?? "x"], last);
    else void replace(stages.length, ["full"]);
  }

  return (
    <div class="options">
      <Switch
        label={t().tools.useStages}
        on={stages.length > 0}
        onChange={(on) => choose(on ? (tickets ? singles : USUAL) : [])}
      />
      <p class="note">{t().tools.stagesText}</p>
      {stages.map((patterns, index) => (
        <div class="stage-row" key={index}>
          <PatternDiagram pattern={patterns[0] ?? "row"} side={boardSize(room)} />
          <select
            aria-label={t().room.prize(index + 1)}
            value={patterns.join()}
            onChange={(event) => replace(index, event.currentTarget.value.split(",") as Pattern[])}
          >
            {[...new Map([...offered, patterns].map((each) => [each.join(), each]))].map(([value, each]) => (
              <option key={value} value={value}>
                {index + 1}. {stageName(each)}
              </option>
            ))}
          </select>
          {stages.length > FEWEST && (
            <RoundButton
              icon="close"
              label={t().tools.removePrize(index + 1)}
              onClick={() => replace(index)}
            />
          )}
        </div>
      ))}
      {stages.length > 0 && stages.length < MOST && !tickets && (
        <button type="button" class="button small" onClick={add}>
          <Icon name="plus" />
          {t().tools.addPrize}
        </button>
      )}
    </div>
  );
}
