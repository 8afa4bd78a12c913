/** A deck's links. Keys stay after the `#`, which a browser sends to nobody. */

import { backend } from "../../../browser/backend";
import { language } from "../../../i18n/format";
import type { Deck } from "../../../net/decks";
import type { Terms } from "./types";

/** An address of the gateway's page that others can open: a frame's, or `localhost`, would lead nowhere. */
export function linkTo({ publicUrl }: Terms, fields: string): string {
  return `${new URL(publicUrl ?? `${backend}/`).href}#${fields}`;
}

/** The link that a chat shows with the deck's title and pictures, in the sharer's language. */
export function linkToShare({ publicUrl }: Terms, deck: Pick<Deck, "id" | "titles">): string {
  const translated = language.value !== "en" && deck.titles[language.value];
  const path = `d/${encodeURIComponent(deck.id)}${translated ? `?lang=${language.value}` : ""}`;
  return new URL(path, publicUrl ?? `${backend}/`).href;
}

/** Reads `ID.KEY`, or an id alone. What a chat program stuck on the end is not part of it. */
export function readKeyed(value: string | null): { id: string; key: string } {
  const [, id = "", key = ""] = value?.match(/^([\w-]*)\.?([\w-]*)/) ?? [];
  return { id, key };
}

/** The http(s) address that a person means by `text`, or null if it is none. They leave out `https://`. */
export function webAddress(text: string): string | null {
  const typed = text.trim();
  if (!typed) return "";
  const whole = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`;
  try {
    const { hostname, username, password } = new URL(whole);
    return /\.[^.]{2,}$/.test(hostname) && !username && !password && !/[\s\\]/.test(typed) ? whole : null;
  } catch {
    return null;
  }
}
