import { t } from "../i18n";
import { explain } from "../i18n/problems";
import { overdue } from "../net/commands";
import { deckTrouble } from "../net/decks";
import type { State } from "../state/state";
import { state } from "../state/store";
import { announcements } from "./announce";
import "./notices.css";
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

/** The open dialogs, the top one last. A modal silences the page behind it, so the notices move into it. */
export const dialogs = signal<string[]>([]);

const added = signal<ComponentType[]>([]);

/** Draws a feature's own notice among the others, from now on. It returns null while it has nothing to say. */
export function addNotice(Notice: ComponentType): void {
  added.value = [...added.peek(), Notice];
}

/** The player did nothing wrong, and has nothing to put right. */
const BLAMELESS = ["beaten"];

const NEWS_MS = 8000;
const information = signal<string | null>(null);

/** Shows a sentence for a few seconds, for something that is no error. */
export function inform(text: string): void {
  information.value = text;
  setTimeout(() => {
    if (information.peek() === text) information.value = null;
  }, NEWS_MS);
}

/** True while the screen has no use for the gateway, so that losing it is no news. */
export const worksOffline = signal(false);

function trouble({ connection, serviceUp, waiting, me, room, entering }: State): string | null {
  if (worksOffline.value) return null;
  // Otherwise the waiting screen is saying it.
  if (waiting) return room || (me && !entering) ? t().common.busy : null;
  if (connection === "connecting") return t().common.connecting;
  if (connection === "offline") return me ? t().common.reconnecting : t().common.unreachable;
  if (!serviceUp && connection === "online") return t().common.serviceDown;
  if (overdue.value > 0) return t().common.slow;
  return room && deckTrouble.value ? t().common.deckTrouble : null;
}

/** Errors, connection trouble, and the words that only a screen reader hears. */
export function Notices({ inside }: { inside?: string }) {
  if (dialogs.value.at(-1) !== inside) return null;
  const { problem, connection } = state.value;
  const news = trouble(state.value);
  return (
    <div class="notices">
      <div role="status">{news && <p class={`toast trouble ${connection}`}>{news}</p>}</div>
      <div role="status">{information.value && <p class="toast information">{information.value}</p>}</div>
      <div role="alert">
        {problem && (
          <p class={`toast ${BLAMELESS.includes(problem.reason) ? "information" : "error"}`}>
            {explain(problem)}
          </p>
        )}
      </div>
      {added.value.map((Notice, index) => (
        <Notice key={index} />
      ))}
      <div class="unseen" role="log">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}
