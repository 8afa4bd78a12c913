import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { language } from "../../../i18n/format";
import type { Wording } from "../../../net/decks";
import { speak, voiceFor } from "../../../sound/voice";
import { announce } from "../../../ui/announce";
import { Icon } from "../../../ui/Icon";

const SLOW_RATE = 0.6;
/** More letters than this are a sentence, and are set smaller. */
const SHORT = 24;

interface Props {
  words: Wording;
  /** Whether the words are to be heard and not read. */
  byEar: boolean;
  aloud: boolean;
}

/** What to find. A voice of another language would teach the wrong sounds, so then it is only written. */
export function Prompt({ words: { text, lang }, byEar, aloud }: Props) {
  const [peeked, setPeeked] = useState(false);
  const voiced = voiceFor(lang ?? language.value) !== undefined;
  useEffect(() => (voiced && aloud ? speak(text, lang) : announce(text)), [voiced]);
  return (
    <div class="panel practise-prompt">
      {byEar && voiced && !peeked ? (
        <button type="button" class="chip" onClick={() => setPeeked(true)}>
          <Icon name="eye" />
          {t().practise.showWord}
        </button>
      ) : (
        <h2 class={text.length > SHORT ? "long" : ""} lang={lang} dir="auto" translate={false}>
          {text}
        </h2>
      )}
      {voiced && (
        <div class="row" data-repeats>
          <button type="button" class="button teal small" onClick={() => speak(text, lang)}>
            <Icon name="sound" />
            {t().practise.sayAgain}
          </button>
          <button type="button" class="button small" onClick={() => speak(text, lang, SLOW_RATE)}>
            {t().practise.slowly}
          </button>
        </div>
      )}
    </div>
  );
}
