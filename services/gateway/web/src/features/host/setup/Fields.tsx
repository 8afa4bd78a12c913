/** A room setting as a row: its name, a line that explains it, and its control. */

import { useId } from "preact/hooks";
import { t } from "../../../i18n";
import type { Room } from "../../../state/state";
import { useSetting } from "./useSetting";

type Settings = Room["settings"];
type Described = keyof ReturnType<typeof t>["tools"]["options"] & keyof Settings;
type Flag = { [Key in Described]: Settings[Key] extends boolean ? Key : never }[Described];

/** A switch with a line that explains it. */
export function ExplainedSwitch({
  words,
  on,
  turn,
}: {
  words: string[];
  on: boolean;
  turn(on: boolean): void;
}) {
  const [label, note] = words;
  const id = useId();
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

export function Toggle({ room, setting }: { room: Room; setting: Flag }) {
  const [on, choose] = useSetting(room, setting);
  return <ExplainedSwitch words={t().tools.options[setting]} on={on} turn={choose} />;
}

interface Listed<Value> {
  choices: Value[];
  name(choice: Value): string;
  /** For choices that are words, and not figures. */
  wide?: boolean;
}

interface SelectProps<Key extends Exclude<Described, Flag>> extends Listed<Settings[Key]> {
  room: Room;
  setting: Key;
  /** In place of storing this setting alone. */
  onChoose?(choice: Settings[Key]): void;
}

export function Select<Key extends Exclude<Described, Flag>>({ room, setting, ...list }: SelectProps<Key>) {
  const [value, choose] = useSetting(room, setting);
  return <ExplainedList onChoose={choose} {...list} words={t().tools.options[setting]} value={value} />;
}

export function ExplainedList<Value>(
  props: Listed<Value> & { words: string[]; value: Value; onChoose(choice: Value): void },
) {
  const { name, value, onChoose } = props;
  const [label, note] = props.words;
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
          <option key={String(choice)} value={String(choice)}>
            {name(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}
