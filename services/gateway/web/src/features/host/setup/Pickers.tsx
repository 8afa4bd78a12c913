import { t } from "../../../i18n";
import { configure } from "../../../net/actions";
import { type BoardSize, PATTERNS_BY_SIZE, type Pattern, type RoomSettings } from "../../../protocol.gen";
import { boardSize, freeCells, patternsFor, sizeOfDeck, TICKET } from "../../../state/board";
import { inRound, isPicked } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { report } from "../../../state/store";
import { PatternDiagram, patternName } from "../../../ui/Patterns";
import { Drawing, firstDrawing } from "./Drawing";
import { useSetting } from "./useSetting";

const SPEEDS: RoomSettings["callSpeed"][] = [1000, 3000, 5000, 10000, 30000, 0];

export function PatternPicker({ room }: { room: Room }) {
  const [chosen, choose] = useSetting(room, "pattern");
  const side = boardSize(room);
  const offered: Pattern[] = side === TICKET ? patternsFor(side) : [...patternsFor(side), "drawn"];
  function toggle(event: Event, pattern: Pattern) {
    const next = offered.filter((each) => chosen.includes(each) !== (each === pattern));
    if (next.includes("drawn") && room.settings.drawnPattern.length === 0) {
      void configure(room, { drawnPattern: firstDrawing(side) });
    }
    if (next.length > 0) return void choose(next);
    event.preventDefault();
    report({ reason: "last_pattern" });
  }
  // Each prize has patterns of its own.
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
      {chosen.includes("drawn") && <Drawing room={room} />}
    </fieldset>
  );
}

/** Who or what makes the calls. A round cannot change to picked calls, or from them. */
export function SpeedPicker({ room }: { room: Room }) {
  const [speed, chooseSpeed] = useSetting(room, "callSpeed");
  const [order, chooseOrder] = useSetting(room, "callOrder");
  if (inRound(room) && order === "picked") return null;
  function choose(value: string) {
    if (value === "picked") return void chooseOrder(value);
    if (order === "picked") void chooseOrder("shuffled");
    void chooseSpeed(Number(value) as typeof speed);
  }
  return (
    <label class="field">
      <span class="label">{t().room.callSpeed}</span>
      <select
        value={order === "picked" ? order : speed}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {SPEEDS.map((ms) => (
          <option key={ms} value={ms}>
            {t().room.speed(ms)}
          </option>
        ))}
        {!inRound(room) && <option value="picked">{t().picking.iPick}</option>}
      </select>
    </label>
  );
}

/** The same, for those who do not choose it. */
export function paceWords(room: Room): string {
  return isPicked(room) ? t().picking.asItHappens : t().room.speed(room.settings.callSpeed);
}

const SIDES = Object.keys(PATTERNS_BY_SIZE).map(Number) as BoardSize[];
const cardsOn = (side: number) => side * side - (freeCells(side) ? 1 : 0);

export function BoardSizePicker({ room }: { room: Room }) {
  const [chosen, choose] = useSetting(room, "boardSize");
  if (room.deck.balls) return null;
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
