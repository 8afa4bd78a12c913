import { useEffect } from "preact/hooks";
import { prefer, preferences } from "../browser/preferences";
import { t } from "../i18n";
import { language, languageName } from "../i18n/format";
import { deckOf } from "../net/decks";
import { knownLanguages } from "../net/languages";
import { allowSpeech, findVoices, speak, voiceFor } from "../sound/voice";
import { state } from "../state/store";
import { Dialog } from "./Dialog";
import { Marker } from "./Marker";
import { Switch } from "./Switch";

/** For a newcomer to the language of the cards. It offers what the room's deck has. */
function HelperLanguage() {
  const { room } = state.value;
  const deck = room && deckOf(room.deck);
  const { helper } = preferences.value;
  const known = deck ? knownLanguages(deck) : [];
  if (known.length < 2) return null;
  return (
    <label class="field">
      <span class="label">{t().common.helperLanguage}</span>
      <select
        value={known.includes(helper) ? helper : ""}
        onChange={(event) => prefer({ helper: event.currentTarget.value })}
      >
        <option value="">{t().common.noHelper}</option>
        {known.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {languageName(tag, tag)}
          </option>
        ))}
      </select>
    </label>
  );
}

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
        <HelperLanguage />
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
