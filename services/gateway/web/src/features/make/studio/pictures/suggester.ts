import { signal } from "@preact/signals";
import { t } from "../../../../i18n";
import { announce } from "../../../../ui/announce";
import { request } from "../../deck-tools/request";
import type { Draft, Suggestions } from "../../deck-tools/types";
import { playable } from "../model/changes";
import type { OpenDeck } from "../model/open-deck";
import { withSuggestions } from "./shared";

/** Gives a deck's words their shared pictures, and the deck its language. */
export class Suggester {
  /** How the last asking stands. `none` is an answer that gave no card a picture. */
  readonly state = signal<"done" | "asking" | "failed" | "none">("done");
  /** A game that starts after this has the pictures. */
  settled = Promise.resolve();

  constructor(private readonly deck: OpenDeck) {}

  /** Cards that have just been added are undone together with their pictures. */
  suggest(wanted: Draft[], { justAdded = false } = {}): void {
    const step = justAdded ? this.deck.history.steps.undo.peek().at(-1) : undefined;
    this.settled = this.settled.then(async () => {
      const { deck } = this;
      this.state.value = "asking";
      // All the names, since the others tell what a new one means.
      const asked = playable(deck.content.peek());
      const body = { words: asked.map(({ name }) => name), language: deck.content.peek().language || null };
      const answer = await request<Suggestions>("POST", "/decks/suggestions", {}, body);
      const pictured = () => deck.content.peek().cards.filter(({ picture }) => picture).length;
      const before = pictured();
      if (answer.ok) deck.edit((now) => withSuggestions(now, asked, wanted, answer.body), step);
      const given = pictured() - before;
      if (given > 0) announce(t().pictures.readyMade(given));
      this.state.value = !answer.ok ? "failed" : given > 0 || justAdded ? "done" : "none";
    });
  }
}
