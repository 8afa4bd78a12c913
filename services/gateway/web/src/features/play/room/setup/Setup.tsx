/** The pickers of a room's set-up, which the lobby, the result and the big screen share. */
import { t } from "../../../../i18n";
import { type BoardSize, PATTERNS_BY_SIZE, type Pattern, type RoomSettings } from "../../../../protocol.gen";
import { boardSize, freeCells, patternsFor, sizeOfDeck } from "../../../../state/board";
import type { Room } from "../../../../state/state";
import { report } from "../../../../state/store";
import { PatternDiagram, patternName } from "../../../../ui/Patterns";
import { useSetting } from "./useSetting";

export { DeckPicker } from "./DeckPicker";

const SPEEDS: RoomSettings["callSpeed"][] = [1000, 3000, 5000, 10000, 30000, 0];

export function PatternPicker({ room }: { room: Room }) {
  const [chosen, choose] = useSetting(room, "pattern");
  const offered = patternsFor(boardSize(room));
  function toggle(event: Event, pattern: Pattern) {
    const next = offered.filter((each) => chosen.includes(each) !== (each === pattern));
    if (next.length > 0) return void choose(next);
    event.preventDefault();
    report({ reason: "last_pattern" });
  }
  // Each stage has patterns of its own, which the host's options set.
  if (room.settings.stages.length > 0) return null;
  return (
    <fieldset>
      <legend class="label">{t().common.winningPatterns}</legend>
      <div class="pattern-picker">
        {offered.map((pattern) => (
          <label class="choice" key={pattern}>
            <input
              type="checkbox"
              checked={chosen.includes(pattern)}
              onClick={(event) => toggle(event, pattern)}
            />
            <PatternDiagram pattern={pattern} />
            {patternName(pattern)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function SpeedPicker({ room }: { room: Room }) {
  const [speed, choose] = useSetting(room, "callSpeed");
  return (
    <label class="field">
      <span class="label">{t().room.callSpeed}</span>
      <select value={speed} onChange={(event) => choose(Number(event.currentTarget.value) as typeof speed)}>
        {SPEEDS.map((ms) => (
          <option key={ms} value={ms}>
            {t().room.speed(ms)}
          </option>
        ))}
      </select>
    </label>
  );
}

const SIDES = Object.keys(PATTERNS_BY_SIZE).map(Number) as BoardSize[];
const cardsOn = (side: number) => side * side - (freeCells(side) ? 1 : 0);

export function BoardSizePicker({ room }: { room: Room }) {
  const [chosen, choose] = useSetting(room, "boardSize");
  return (
    <fieldset>
      <legend class="label">{t().room.boardSize}</legend>
      <div class="size-picker">
        {SIDES.map((side) => (
          <label class="choice" key={side}>
            <input
              type="radio"
              name="boardSize"
              checked={side === chosen}
              disabled={cardsOn(side) > sizeOfDeck(room.deck)}
              onChange={() => choose(side)}
            />
            {side}×{side}
            {cardsOn(side) > sizeOfDeck(room.deck) && (
              <span class="note">{t().room.needsCards(cardsOn(side))}</span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
