import { useId } from "preact/hooks";
import { t } from "../../../i18n";
import { PRESET_NAMES, type Preset } from "./presets";
import "./presets.css";

export function PresetPicker({ chosen, onChoose }: { chosen: Preset; onChoose(preset: Preset): void }) {
  const id = useId();
  return (
    <fieldset class="presets" aria-describedby={id}>
      <legend class="label">{t().deck.whoIsItFor}</legend>
      <div>
        {PRESET_NAMES.map((each) => (
          <label class="choice" key={each}>
            <input type="radio" name={id} checked={chosen === each} onChange={() => onChoose(each)} />
            {t().presets[each][0]}
          </label>
        ))}
      </div>
      <p class="note" id={id} aria-live="polite">
        {t().presets[chosen][1]}
      </p>
    </fieldset>
  );
}
