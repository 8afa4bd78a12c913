import { signal } from "@preact/signals";
import { t } from "../../../i18n";
import { PRESETS, type Preset } from "./presets";
import "./presets.css";

export const preset = signal<Preset>("friends");

export function PresetPicker() {
  return (
    <fieldset class="presets" aria-label={t().presets.legend} aria-describedby="preset-note">
      <div>
        {(Object.keys(PRESETS) as Preset[]).map((each) => (
          <label class="choice" key={each}>
            <input
              type="radio"
              name="preset"
              checked={preset.value === each}
              onChange={() => {
                preset.value = each;
              }}
            />
            {t().presets[each][0]}
          </label>
        ))}
      </div>
      <p class="note" id="preset-note" aria-live="polite">
        {t().presets[preset.value][1]}
      </p>
    </fieldset>
  );
}
