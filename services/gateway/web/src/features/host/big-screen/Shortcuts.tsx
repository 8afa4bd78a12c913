import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { load, save } from "../../../browser/storage";
import { t } from "../../../i18n";
import { configure } from "../../../net/actions";
import { isTimed } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { state } from "../../../state/store";
import { Dialog } from "../../../ui/Dialog";
import { dialogs } from "../../../ui/Notices";
import { isSlip } from "../../../ui/press-guard";
import { RoundButton } from "../../../ui/RoundButton";
import { Switch } from "../../../ui/Switch";
import { CheckDialog } from "../paper/CheckDialog";
import { closeHostDialog, openHostDialog } from "../tools/HostDialog";
import { advance, nextRound, start, toggleLock, togglePause } from "./commands";

/** Speech input types letters by accident, so one-key shortcuts must have an off switch (WCAG 2.1.4). */
const enabled = signal(load("localStorage", "shortcuts").enabled !== false);

export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => undefined);
}

function carryOn(room: Room) {
  if (room.phase === "lobby") return start(room);
  const byHand = room.clue ? room.nextCall === null : !isTimed(room);
  return byHand && room.phase === "playing" ? advance(room) : togglePause(room);
}

type Name = keyof ReturnType<typeof t>["bigScreen"]["keys"];

/** No key reveals the code, and Space never leaves a result: neither could be taken back. */
const SHORTCUTS: Record<Name, { keys: string[]; run(room: Room): unknown }> = {
  carryOn: { keys: [" "], run: carryOn },
  // A presenter's clicker sends one of the last two.
  next: { keys: ["n", "arrowright", "pagedown"], run: advance },
  pause: { keys: ["p"], run: togglePause },
  again: { keys: ["r"], run: (room) => room.phase === "over" && nextRound(room) },
  check: { keys: ["c"], run: (room) => room.phase !== "lobby" && openHostDialog(CheckDialog) },
  lock: { keys: ["l"], run: toggleLock },
  hide: { keys: ["h"], run: (room) => configure(room, { hideCode: true }) },
  fullScreen: { keys: ["f"], run: toggleFullScreen },
  help: { keys: ["?"], run: () => openHostDialog(ShortcutsDialog) },
};

let lastKey = "";

function press(event: KeyboardEvent): void {
  const { room } = state.peek();
  const { key, target } = event;
  if (!room || !enabled.peek() || dialogs.peek().length > 0) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Space belongs to the button that has the focus, and every key to a field.
  if ((target as Element).closest(key === " " ? "input, button, summary" : "input")) return;
  const shortcut = Object.values(SHORTCUTS).find(({ keys }) => keys.includes(key.toLowerCase()));
  if (!shortcut) return;
  event.preventDefault();
  // Another key so soon after is meant, as when a presenter calls a card and pauses.
  const slip = isSlip() && key === lastKey;
  lastKey = key;
  if (!event.repeat && !slip) shortcut.run(room);
}

/** A click leaves the focus on its button, where Space would press it again in place of calling a card. */
function releaseFocus({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest<HTMLElement>(".big main button, .big .header > button")?.blur();
}

export function useShortcuts(active: boolean): void {
  useLayoutEffect(() => {
    if (!active) return undefined;
    const listening = new AbortController();
    addEventListener("keydown", press, { signal: listening.signal });
    addEventListener("click", releaseFocus, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [active]);
}

function ShortcutsDialog() {
  const caps: Partial<Record<string, string>> = {
    " ": t().bigScreen.spaceKey,
    arrowright: "→",
    pagedown: t().bigScreen.pageDownKey,
  };
  function enable(on: boolean) {
    enabled.value = on;
    save("localStorage", "shortcuts", { enabled: on });
  }
  return (
    <Dialog title={t().bigScreen.shortcuts} onClose={closeHostDialog}>
      <dl class="shortcuts">
        {(Object.keys(SHORTCUTS) as Name[]).map((name) => (
          <div key={name}>
            <dt>{t().bigScreen.keys[name]}</dt>
            <dd>
              {SHORTCUTS[name].keys.map((key) => (
                <kbd key={key}>{caps[key] ?? key.toUpperCase()}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <Switch label={t().bigScreen.useShortcuts} on={enabled.value} onChange={enable} />
    </Dialog>
  );
}

export function ShortcutsButton() {
  return (
    <RoundButton
      icon="keyboard"
      kind="keys"
      label={t().bigScreen.shortcuts}
      onClick={() => openHostDialog(ShortcutsDialog)}
    />
  );
}
