import { signal } from "@preact/signals";
import { language } from "../i18n/format";
import type { Wording } from "../net/decks";

/** The cry that opens a round of Lotería, in every language. */
export const OPENING: Wording = { text: "¡Corre y se va!", lang: "es" };

const synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
const voices = signal<SpeechSynthesisVoice[]>([]);

/**
 * Apple's joke and robot voices, which a Mac lists first. Safari gives their family in the URI, and other
 * browsers only their names.
 */
const NOVELTY =
  /eloquence|speech\.synthesis\.voice\.(?!alex)|^(albert|bad news|bahh|bells|boing|bubbles|cellos|eddy|flo|fred|good news|grandma|grandpa|jester|junior|kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;
/** Apple's usual voices. They outrank a novelty one whose name the system has translated. */
const USUAL = /^(samantha|paulina|m[oó]nica)\b/i;

const family = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

/** One on the device comes before one that sends the words to a service. */
function rank({ voiceURI, name, localService, lang }: SpeechSynthesisVoice): number {
  if (NOVELTY.test(voiceURI) || NOVELTY.test(name)) return -1;
  return (localService ? 4 : 0) + (/MX|US/.test(lang) ? 2 : 0) + Number(USUAL.test(name));
}

export function voiceFor(tag: string): SpeechSynthesisVoice | undefined {
  return voices.value.filter(({ lang }) => family(lang) === family(tag)).sort((a, b) => rank(b) - rank(a))[0];
}

/** Asking for voices starts the system's speech service, so it waits until someone wants one. */
export function findVoices(): void {
  if (!synthesis) return;
  synthesis.onvoiceschanged = () => {
    voices.value = synthesis.getVoices();
  };
  voices.value = synthesis.getVoices();
}

/** Whether the page has spoken inside a gesture. Until it has, iOS drops all speech with no error. */
export const speechAllowed = signal(!synthesis);

/** Call it inside a gesture. */
export function allowSpeech(): void {
  if (speechAllowed.peek()) return;
  speechAllowed.value = true;
  synthesis?.speak(new SpeechSynthesisUtterance(""));
}

/** In the reader's own voice if the device has none for `lang`: an accent is better than silence. */
export function speak(words: string, lang: string = language.peek(), rate = 1): void {
  const chosen = voiceFor(lang) ?? voiceFor(language.peek());
  if (!synthesis || !chosen) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = chosen;
  utterance.lang = chosen.lang;
  utterance.rate = rate;
  // At one call a second, a queue would fall ever further behind. WebKit can lose what follows a needless cancel.
  if (synthesis.speaking || synthesis.pending) synthesis.cancel();
  synthesis.speak(utterance);
}
