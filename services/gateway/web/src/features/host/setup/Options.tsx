import { t } from "../../../i18n";
import { configure } from "../../../net/actions";
import { forPrizes, inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { CallOptions } from "./CallOptions";
import { ExplainedList, ExplainedSwitch, Select, Toggle } from "./Fields";
import { useSetting } from "./useSetting";
import "./setup.css";

const PLACES = [1, 2, 3, 5, 10];
const MATCHES = [1, 3, 5, 7, 10];
const TIE_WINDOWS = [3000, 5000, 10000, 15000, 20000, 30000];
const USUAL_TIE_WINDOW = 5000;
const BOARDS = [1, 2, 3, 4];

const NAMINGS = {
  typed: { generatedNames: false, filterNames: false, requireName: false },
  filtered: { generatedNames: false, filterNames: true, requireName: false },
  madeUp: { generatedNames: true, filterNames: false, requireName: false },
  reported: { generatedNames: true, filterNames: false, requireName: true },
};

function Names({ room }: { room: Room }) {
  const { generatedNames, filterNames, requireName } = room.settings;
  const naming = generatedNames ? (requireName ? "reported" : "madeUp") : filterNames ? "filtered" : "typed";
  const { names, namings } = t().tools;
  return (
    <ExplainedList<keyof typeof NAMINGS>
      words={[names, namings[naming][1] ?? ""]}
      value={naming}
      choices={["typed", "filtered", "madeUp", "reported"]}
      name={(each) => namings[each][0] ?? ""}
      onChoose={(each) => configure(room, NAMINGS[each])}
      wide
    />
  );
}

function Prizes({ room }: { room: Room }) {
  const [tieWindowMs, choose] = useSetting(room, "tieWindowMs");
  return (
    <>
      <ExplainedSwitch
        words={t().tools.prizes}
        on={tieWindowMs > 0}
        turn={(on) => choose(on ? USUAL_TIE_WINDOW : 0)}
      />
      {forPrizes(room) && (
        <Select room={room} setting="tieWindowMs" choices={TIE_WINDOWS} name={t().tools.seconds} />
      )}
    </>
  );
}

/** The settings behind the presets, the rarer ones folded away. Those that a round fixes are left out while it runs. */
export function Options({ room }: { room: Room }) {
  const between = !inRound(room);
  return (
    <div class="options">
      {between && <Select room={room} setting="matchRounds" choices={MATCHES} name={String} />}
      {between && <Select room={room} setting="places" choices={PLACES} name={String} />}
      <Names room={room} />
      <Prizes room={room} />
      <Toggle room={room} setting="hints" />
      {between && <Toggle room={room} setting="hostPlays" />}
      <div class="option-groups">
        {!room.deck.balls && (
          <details>
            <summary>{t().tools.groups.calls}</summary>
            <CallOptions room={room} />
          </details>
        )}
        <details>
          <summary>{t().tools.groups.door}</summary>
          <div class="options">
            <Toggle room={room} setting="locked" />
            <Toggle room={room} setting="hideCode" />
            <Toggle room={room} setting="oneSeat" />
          </div>
        </details>
        <details>
          <summary>{t().tools.groups.table}</summary>
          <div class="options">
            {between && <Select room={room} setting="boards" choices={BOARDS} name={String} />}
            <Toggle room={room} setting="autoMarks" />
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
