/** A room setting as a row: its name, a line that explains it, and its control. */

import { useId } from "preact/hooks";
import { t } from "../../../i18n";
import { configure } from "../../../net/actions";
import type { Room } from "../../../state/state";
import { useSetting } from "../../play/room/setup/useSetting";

type Settings = Room["settings"];
type Described = keyof ReturnType<typeof t>["tools"]["options"] & keyof Settings;
type Flag = { [Key in Described]: Settings[Key] extends boolean ? Key : never }[Described];

interface ToggleProps {
  room: Room;
  setting: Flag;
  /** Another setting that is turned on first, whenever this one is. */
  needs?: Flag;
}

export function Toggle({ room, setting, needs }: ToggleProps) {
  const [on, choose] = useSetting(room, setting);
  const [label, note] = t().tools.options[setting];
  const id = useId();
  function turn(wanted: boolean) {
    if (wanted && needs) void configure(room, { [needs]: true });
    void choose(wanted);
  }
  return (
    <label class="switch">
      <span>
        <span id={`${id}-label`}>{label}</span>
        <span id={`${id}-note`} class="note">
          {note}
        </span>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-note`}
        onChange={(event) => turn(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SelectProps<Key extends Exclude<Described, Flag>> {
  room: Room;
  setting: Key;
  choices: Settings[Key][];
  name(choice: Settings[Key]): string;
  /** In place of storing this setting alone. */
  onChoose?(choice: Settings[Key]): void;
  /** For choices that are words, and not figures. */
  wide?: boolean;
}

export function Select<Key extends Exclude<Described, Flag>>(props: SelectProps<Key>) {
  const [value, choose] = useSetting(props.room, props.setting);
  const { name, onChoose = choose } = props;
  const [label, note] = t().tools.options[props.setting];
  const id = useId();
  // Another client may have chosen a value that this list does not offer.
  const choices = [...new Set([...props.choices, value])];
  return (
    <div class={`amount ${props.wide ? "wide" : ""}`}>
      <span>
        <label for={id}>{label}</label>
        <span id={`${id}-note`} class="note">
          {note}
        </span>
      </span>
      <select
        id={id}
        value={String(value)}
        aria-describedby={`${id}-note`}
        onChange={(event) => onChoose(choices[event.currentTarget.selectedIndex] ?? value)}
      >
        {choices.map((choice) => (
          <option key={choice} value={String(choice)}>
            {name(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}
