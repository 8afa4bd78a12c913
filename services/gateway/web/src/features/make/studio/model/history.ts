/** Undo and redo. A step is taken back by a merge, so what another tab or an artist did since then stays. */

import { signal } from "@preact/signals";
import type { Content } from "../../deck-tools/types";
import { merge } from "./merge";

interface Step {
  before: Content;
  after: Content;
  group?: Group | undefined;
}

/** A name for steps in a row that are undone together, such as a word's letters, or the step to go on from. */
export type Group = string | Step;

const MOST_STEPS = 100;

export class History {
  readonly steps = { undo: signal<Step[]>([]), redo: signal<Step[]>([]) };

  record(before: Content, after: Content, group?: Group): void {
    const steps = [...this.steps.undo.peek()];
    const last = steps.at(-1);
    const joined = group !== undefined && (last === group || last?.group === group) && last.after;
    // The step's start is carried over whatever has come in since, or undoing would take that back too.
    const start = joined ? merge(joined, steps.pop()?.before ?? before, before, "mine").content : before;
    this.steps.undo.value = [...steps, { before: start, after, group }].slice(-MOST_STEPS);
    this.steps.redo.value = [];
  }

  /** The deck, once the last step is undone or done again. */
  travel(way: "undo" | "redo", now: Content): Content {
    const [from, to] = [this.steps[way], this.steps[way === "undo" ? "redo" : "undo"]];
    const step = from.peek().at(-1);
    if (!step) return now;
    const { content } = merge(step.after, step.before, now, "mine");
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), { before: now, after: content }];
    return content;
  }
}
