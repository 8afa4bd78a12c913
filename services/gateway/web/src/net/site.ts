/** What the server's operator has set: whose service this is, a notice, and whether only staff may host. */

import { signal } from "@preact/signals";
import { load, save } from "../browser/storage";
import type { Site } from "../protocol.gen";
import { on } from "../state/store";

export const site = signal<Site | null>(null);
export const operatorNotice = signal("");

on("welcome", (welcome) => {
  site.value = welcome.site ?? null;
  operatorNotice.value = "";
});
on("notice", ({ text }) => {
  operatorNotice.value = text;
});

/** The question on show. `answer` takes null for "Cancel". */
export const passphraseAsked = signal<{ wrong: boolean; answer(typed: string | null): void } | null>(null);

/**
 * Tries with the staff passphrase that this tab has, and asks for it until it is right. Null if cancelled.
 * No other tab learns it, since a classroom's device is shared.
 */
export async function asStaff<Outcome>(
  attempt: (passphrase: string) => Promise<Outcome>,
  needsIt: (outcome: Outcome) => boolean,
): Promise<Outcome | null> {
  let passphrase: string | null = String(load("sessionStorage", "staff").passphrase ?? "");
  for (let wrong = false; passphrase !== null; wrong = true) {
    const outcome = await attempt(passphrase);
    if (!needsIt(outcome)) {
      if (passphrase) save("sessionStorage", "staff", { passphrase });
      return outcome;
    }
    passphrase = await new Promise<string | null>((answer) => {
      passphraseAsked.value = { wrong, answer };
    });
    passphraseAsked.value = null;
  }
  return null;
}
