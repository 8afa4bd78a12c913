/** The decks that this tab has opened. One goes on saving and uploading when its screen is left. */

import { type Headers, request } from "../../deck-tools/request";
import type { Answer, Content, Limits, Owned, Terms } from "../../deck-tools/types";
import { forgetDeck } from "../../my-decks/store";
import { Intake } from "./intake";
import { OpenDeck } from "./open-deck";
import { keepUnsaved } from "./unsaved";

export interface Project {
  deck: OpenDeck;
  intake: Intake;
  terms: Terms;
  limits: Limits;
}

export const projects = new Map<string, Project>();

export function openProject(owned: Owned, editKey: string, terms: Terms): Project {
  const { limits } = terms;
  const deck = new OpenDeck(owned, editKey);
  const project = { deck, intake: new Intake(deck, limits), terms, limits };
  projects.set(owned.id, project);
  return project;
}

export const withPassphrase = (passphrase: string): Headers =>
  passphrase ? { "X-Passphrase": encodeURIComponent(passphrase.trim()) } : {};

export async function createProject(
  content: Content,
  terms: Terms,
  passphrase: string,
): Promise<Answer<Project>> {
  const headers = withPassphrase(passphrase);
  const made = await request<Owned & { editKey: string }>("POST", "/decks", headers, content);
  return made.ok ? { ok: true, body: openProject(made.body, made.body.editKey, terms) } : made;
}

export function closeProject(id: string): void {
  projects.delete(id);
  keepUnsaved(id, null);
  forgetDeck(id);
}

/** A deck that was started from files of which none could be read is not left behind, empty. */
export function discardIfFailed({ deck, intake }: Project): void {
  const { revision, content, call } = deck.saved.peek();
  const untouched = revision === 1 && content.cards.length === 0 && !call && !deck.dirty.peek();
  const { problems, notes } = intake.remarks.peek();
  // A note may be of a file that is kept for later.
  if (!untouched || intake.progress.peek() || problems.length === 0 || notes.length > 0) return;
  closeProject(deck.id);
  void request("DELETE", deck.path, deck.headers);
}

/** Whether closing the tab now would lose work that the browser could not, or not yet, keep. */
function atRisk({ deck, intake }: Project): boolean {
  const stage = intake.progress.peek()?.stage;
  return stage === "shrinking" || (!deck.remembered.peek() && (deck.dirty.peek() || stage !== undefined));
}

addEventListener("beforeunload", (event) => {
  if ([...projects.values()].some(atRisk)) event.preventDefault();
});
