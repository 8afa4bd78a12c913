import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { prefer, preferences } from "../browser/preferences";
import { LANGUAGES, t } from "../i18n";
import { language, languageName } from "../i18n/format";
import { audio } from "../sound/mixer";
import { speechAllowed } from "../sound/voice";
import { state } from "../state/store";
import { Help } from "./Help";
import { Logo } from "./Logo";
import { RoundButton } from "./RoundButton";
import { Settings } from "./Settings";

function LanguageButton() {
  return (
    <label class="round-button language">
      <span data-letters={language.value.toUpperCase()} aria-hidden="true" />
      <select
        aria-label={t().common.language}
        value={language.value}
        onChange={(event) => prefer({ language: event.currentTarget.value })}
      >
        {LANGUAGES.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {languageName(tag, tag)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The bar on top of every screen. `children` are the screen's own buttons. */
export function Header({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState<"help" | "settings" | null>(null);
  const close = () => setOpen(null);
  const inRoom = state.value.room !== null;
  const { music, effects, voice } = preferences.value;
  const sounding = music || effects || voice;
  const waiting = (sounding && audio.value === "waiting") || (voice && !speechAllowed.value);

  return (
    <header class="header">
      <div class="brand">
        {inRoom && <Logo />}
        {/* Any tap unlocks the sound, so the button needs no handler of its own. */}
        {inRoom && waiting && (
          <button type="button" class="chip tap-for-sound">
            {t().common.tapForSound}
          </button>
        )}
      </div>
      {children}
      <LanguageButton />
      <RoundButton icon="help" label={t().common.howToPlay} onClick={() => setOpen("help")} />
      <RoundButton
        icon={sounding ? "sound" : "muted"}
        label={t().common.settings}
        onClick={() => setOpen("settings")}
      />
      {open === "help" && <Help onClose={close} />}
      {open === "settings" && <Settings onClose={close} />}
    </header>
  );
}
