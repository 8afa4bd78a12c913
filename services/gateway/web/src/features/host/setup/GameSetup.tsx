import { t } from "../../../i18n";
import { configure } from "../../../net/actions";
import { deckOf } from "../../../net/decks";
import type { Room } from "../../../state/state";
import { PatternDiagram } from "../../../ui/Patterns";
import { goalLine } from "../../play/room/wins/winner-lines";
import { DeckPicker } from "./DeckPicker";
import { BoardSizePicker, PatternPicker, SpeedPicker } from "./Pickers";
import { PresetPicker } from "./PresetPicker";
import { changeTo, presetOf } from "./presets";
import { StagePicker } from "./StagePicker";
import "./setup.css";

/** What every host chooses between rounds. The rest is in Options.tsx. */
export function GameSetup({ room, unfolded = false }: { room: Room; unfolded?: boolean }) {
  const { stages, pattern } = room.settings;
  const goals = stages.length > 0 ? stages : [pattern];
  return (
    <div class="stack">
      <DeckPicker room={room} />
      <PresetPicker
        chosen={presetOf(room.settings)}
        onChoose={(preset) => configure(room, changeTo(preset, room, deckOf(room.deck)))}
      />
      <SpeedPicker room={room} />
      <details class="how-to-win" open={unfolded || undefined}>
        <summary>
          <span>
            {t().room.howToWin} <span class="note">{goals.map(goalLine).join(" → ")}</span>
          </span>
          <PatternDiagram pattern={goals[0]?.[0] ?? "row"} />
        </summary>
        <div class="stack">
          <PatternPicker room={room} />
          <StagePicker room={room} />
          <BoardSizePicker room={room} />
        </div>
      </details>
    </div>
  );
}
