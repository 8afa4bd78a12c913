/** A saved game's title and start time. Each is stored as soon as it is changed. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { SavedGame } from "../../../protocol.gen";
import type { Room } from "../../../state/state";
import { describeGame } from "./commands";
import { asFieldValue } from "./times";

const TITLE_LENGTH = 80;
const TYPING_MS = 600;

type Props = { room: Room; saved: SavedGame };

/** A field's text, stored after a pause in the typing, or at once if the field goes away first. */
function useStoredText(first: string, store: (text: string) => unknown) {
  const [text, setText] = useState(first);
  const unstored = useRef<string | null>(null);
  function flush() {
    if (unstored.current !== null) store(unstored.current);
    unstored.current = null;
  }
  useEffect(() => {
    const timer = setTimeout(flush, TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  useEffect(() => flush, []);
  function onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    unstored.current = currentTarget.value;
    setText(currentTarget.value);
  }
  return { value: text, onInput, onBlur: flush };
}

export function Details({ room, saved }: Props) {
  const title = useStoredText(saved.title, (text) => describeGame(room, { title: text }));
  const start = useStoredText(saved.startsAt ? asFieldValue(saved.startsAt) : "", (text) => {
    const startsAt = text ? new Date(text).getTime() : 0;
    // While the year is being typed, the field passes through 0002, 0020 and 0202.
    return startsAt >= 0 && describeGame(room, { startsAt });
  });
  return (
    <>
      <label class="field">
        <span class="label">{t().savedGames.title}</span>
        <input dir="auto" maxLength={TITLE_LENGTH} enterKeyHint="done" {...title} />
      </label>
      <label class="field">
        <span class="label">{t().savedGames.startTime}</span>
        <input type="datetime-local" max="2199-12-31T23:59" {...start} />
      </label>
    </>
  );
}
