import { useEffect } from "preact/hooks";
import { prefer, preferences } from "../browser/preferences";
import { t } from "../i18n";
import { language } from "../i18n/format";
import { deckOf } from "../net/decks";
import { allowSpeech, findVoices, speak, voiceFor } from "../sound/voice";
import { state } from "../state/store";
import { Dialog } from "./Dialog";
import { Marker } from "./Marker";
import { Switch } from "./Switch";

export function Settings({ onClose }: { onClose(): void }) {
  const chosen = preferences.value;
  const { room } = state.value;
  useEffect(findVoices, []);

  function switchVoice(on: boolean) {
    prefer({ voice: on });
    if (!on) return;
    allowSpeech();
    speak(t().common.getReady);
  }

  return (
    <Dialog title={t().common.settings} onClose={onClose}>
      <div class="stack">
        <div>
          <Switch label={t().common.music} on={chosen.music} onChange={(music) => prefer({ music })} />
          <Switch
            label={t().common.effects}
            on={chosen.effects}
            onChange={(effects) => prefer({ effects })}
          />
          <Switch label={t().common.voice} on={chosen.voice} onChange={switchVoice} />
          {chosen.voice && !voiceFor(language.value) && <p class="note">{t().common.noVoice}</p>}
          <Switch
            label={t().common.animations}
            on={chosen.motion}
            onChange={(motion) => prefer({ motion })}
          />
        </div>
        <fieldset>
          <legend class="label">{t().common.marker}</legend>
          <div class="marker-picker">
            {[true, false].map((bean) => (
              <label class="choice" key={bean}>
                <input
                  type="radio"
                  name="marker"
                  checked={chosen.bean === bean}
                  onChange={() => prefer({ bean })}
                />
                <Marker deck={room && deckOf(room.deck)} bean={bean} />
                {bean ? t().common.bean : t().common.redX}
              </label>
            ))}
          </div>
        </fieldset>
      </div>
    </Dialog>
  );
}
