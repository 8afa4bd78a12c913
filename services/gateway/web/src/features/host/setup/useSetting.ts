import { useEffect, useRef, useState } from "preact/hooks";
import { configure } from "../../../net/actions";
import type { Room } from "../../../state/state";

/** A setting that shows the host's choice at once, so that a quick second choice builds on the first. */
export function useSetting<Key extends keyof Room["settings"]>(room: Room, key: Key) {
  const [wish, setWish] = useState<{ value: Room["settings"][Key]; stored: boolean } | null>(null);
  const latest = useRef(0);
  const actual = JSON.stringify(room.settings[key]);
  // The answer may come before or after the event, and the wish is needed until both have.
  useEffect(() => {
    if (!wish?.stored) return undefined;
    const timer = setTimeout(setWish, JSON.stringify(wish.value) === actual ? 0 : 2000, null);
    return () => clearTimeout(timer);
  }, [wish, actual]);

  async function choose(value: Room["settings"][Key]) {
    const turn = ++latest.current;
    setWish({ value, stored: false });
    const { ok } = await configure(room, { [key]: value });
    if (turn === latest.current) setWish(ok ? { value, stored: true } : null);
  }
  return [wish ? wish.value : room.settings[key], choose] as const;
}
