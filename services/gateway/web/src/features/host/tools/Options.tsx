import { t } from "../../../i18n";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { CallOptions } from "./CallOptions";
import { Select, Toggle } from "./Fields";
import { StagePicker } from "./StagePicker";
import "./host-tools.css";

const PLACES = [1, 2, 3, 5, 10];
const TIE_WINDOWS = [0, 3000, 5000, 10000, 15000, 20000, 30000];
const BOARDS = [1, 2, 3, 4];

/** The settings behind the presets, the rarer ones folded away. Those that a round fixes are left out while it runs. */
export function Options({ room }: { room: Room }) {
  const between = !inRound(room);
  return (
    <div class="options">
      {between && <Select room={room} setting="places" choices={PLACES} name={String} />}
      <Select room={room} setting="tieWindowMs" choices={TIE_WINDOWS} name={t().tools.tieWindow} />
      <Toggle room={room} setting="hints" />
      <Toggle room={room} setting="generatedNames" />
      <Toggle room={room} setting="locked" />
      <Toggle room={room} setting="hideCode" />
      {between && <Toggle room={room} setting="hostPlays" />}
      <div class="option-groups">
        <details>
          <summary>{t().tools.groups.calls}</summary>
          <CallOptions room={room} />
        </details>
        {between && (
          <details>
            <summary>{t().tools.groups.prizes}</summary>
            <StagePicker room={room} />
          </details>
        )}
        <details>
          <summary>{t().tools.groups.door}</summary>
          <div class="options">
            <Toggle room={room} setting="requireName" needs="generatedNames" />
            <Toggle room={room} setting="filterNames" />
            <Toggle room={room} setting="oneSeat" />
          </div>
        </details>
        <details>
          <summary>{t().tools.groups.table}</summary>
          <div class="options">
            {between && <Select room={room} setting="boards" choices={BOARDS} name={String} />}
            <Toggle room={room} setting="cheers" />
            <Select
              room={room}
              setting="shout"
              choices={["bingo", "loteria"]}
              name={(shout) => t().tools.shouts[shout]}
              wide
            />
          </div>
        </details>
      </div>
    </div>
  );
}
