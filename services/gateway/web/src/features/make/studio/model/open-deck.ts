/**
 * A deck while it is being edited. `content` is what the maker sees and `saved` what the server last said.
 * Requests go one at a time, and whatever the server says is merged in: neither side's change is dropped
 * unless the maker chooses that.
 */

import { computed, effect, type Signal, signal } from "@preact/signals";
import {
  bearer,
  deckPath,
  type Headers,
  passes,
  refusal,
  request,
  retryDelay,
} from "../../deck-tools/request";
import type { Answer, Content, Owned, Refusal } from "../../deck-tools/types";
import { rememberDeck } from "../../my-decks/store";
import { playable } from "./changes";
import { type Group, History } from "./history";
import { type Clash, merge, type Side, same } from "./merge";
import { keepUnsaved, type Unsaved, unsavedFor } from "./unsaved";

const PAUSE_MS = 600;

export interface Question {
  clashes(): Clash[];
  answer(side: Side): void;
}

export class OpenDeck {
  readonly id: string;
  readonly path: string;
  readonly headers: Headers;
  readonly saved: Signal<Owned>;
  readonly content: Signal<Content>;
  readonly history = new History();
  readonly dirty = computed(() => !same(this.content.value, this.saved.value.content));
  /** Why the last save failed. */
  readonly refused = signal<Refusal | null>(null);
  /** Set until the maker says whose changes stand. They may go on typing, but nothing is saved meanwhile. */
  readonly question = signal<Question | null>(null);
  /** False where the browser stores nothing, so that only the edit link leads back here. */
  readonly remembered = signal(true);

  private sent: Content | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    owned: Owned,
    readonly editKey: string,
  ) {
    this.id = owned.id;
    this.path = deckPath(owned.id);
    this.headers = bearer(editKey);
    this.saved = signal(owned);
    this.content = signal(owned.content);
    this.remember();
    void this.inTurn(() => this.recover());
  }

  edit(change: (content: Content) => Content, group?: Group): void {
    const before = this.content.peek();
    const after = change(before);
    if (same(before, after)) return;
    this.history.record(before, after, group);
    this.show(after);
  }

  travel(way: "undo" | "redo"): void {
    this.show(this.history.travel(way, this.content.peek()));
  }

  /** Saves now, and says why not if that fails. */
  flush(): Promise<Answer<null>> {
    return new Promise((resolve) => {
      const stop = effect(() => void (this.question.value && resolve(refusal("clash"))));
      void this.inTurn(() => this.save())
        .then(resolve)
        .finally(stop);
    });
  }

  /** Sends one of the owner's requests, after any unsaved changes, and takes in the deck that it answers. */
  async ask(method: string, path: string, body: object): Promise<Answer<unknown>> {
    const saving = await this.flush();
    if (!saving.ok) return saving;
    return this.inTurn(async () => {
      const answer = await request<Owned>(method, this.path + path, this.headers, body);
      if (answer.ok) await this.adopt(answer.body);
      return answer;
    });
  }

  /** Looks for what other tabs and the open call's artists have done. */
  readonly refresh = (): Promise<void> =>
    this.inTurn(async () => {
      const answer = await request<Owned>("GET", this.path, this.headers);
      if (answer.ok) await this.adopt(answer.body);
      else if (!passes(answer)) this.refused.value = answer;
    });

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.queue.then(work, work);
    this.queue = turn;
    return turn;
  }

  private show(content: Content): void {
    this.content.value = content;
    this.keep();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  private keep(): void {
    const unsaved = { base: this.saved.peek().content, sent: this.sent, content: this.content.peek() };
    this.remembered.value = keepUnsaved(this.id, this.dirty.peek() ? unsaved : null);
  }

  private remember(): void {
    const { id, content, expiresAt } = this.saved.peek();
    const size = playable(content).length;
    this.remembered.value = rememberDeck({
      id,
      editKey: this.editKey,
      title: content.title,
      size,
      expiresAt,
    });
  }

  private async save(): Promise<Answer<null>> {
    while (this.dirty.peek()) {
      const content = this.content.peek();
      this.sent ??= content;
      this.keep();
      const { revision } = this.saved.peek();
      const answer = await request<Owned>("PUT", this.path, this.headers, { revision, content });
      if (answer.ok) {
        // The server has tidied it, and the maker may have typed on.
        this.settle(answer.body, merge(content, this.content.peek(), answer.body.content, "mine").content);
      } else if (answer.deck) {
        await this.adopt(answer.deck);
      } else {
        if (passes(answer)) this.retry();
        else this.sent = null;
        this.refused.value = answer;
        return answer;
      }
    }
    this.refused.value = null;
    return { ok: true, body: null };
  }

  private retry(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), retryDelay());
  }

  private async adopt(owned: Owned): Promise<void> {
    const { revision, content: base } = this.saved.peek();
    if (owned.revision === revision) {
      this.saved.value = { ...owned, content: base };
      return;
    }
    const mine = () => ({ base, sent: this.sent, content: this.content.peek() });
    const merged = await this.reconcile(mine, () => owned.content);
    this.settle(owned, merged());
  }

  private settle(owned: Owned, content: Content): void {
    this.sent = null;
    this.saved.value = owned;
    this.content.value = content;
    this.keep();
    this.remember();
  }

  /** Takes in what a closed or reloaded tab could not save. */
  private async recover(): Promise<void> {
    for (const entry of unsavedFor(this.id)) {
      const merged = await this.reconcile(
        () => entry,
        () => this.content.peek(),
      );
      this.show(merged());
      keepUnsaved(this.id, null, entry.tab);
    }
  }

  /** Both sides are read again once the maker has answered, since an upload may have ended meanwhile. */
  private async reconcile(mine: () => Unsaved, theirs: () => Content): Promise<() => Content> {
    function join(side: Side) {
      const { base, sent, content } = mine();
      return merge(sent && same(sent, theirs()) ? sent : base, content, theirs(), side);
    }
    if (join("mine").clashes.length === 0) return () => join("mine").content;
    const side = await new Promise<Side>((answer) => {
      this.question.value = { clashes: () => join("mine").clashes, answer };
    });
    this.question.value = null;
    // Undo gives the version that was not chosen.
    this.history.record(join(side === "mine" ? "theirs" : "mine").content, join(side).content);
    return () => join(side).content;
  }
}
