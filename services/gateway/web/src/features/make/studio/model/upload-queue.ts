/** Work on files, one piece at a time, with its progress and what there is to say about it. */

import { signal } from "@preact/signals";
import { t } from "../../../../i18n";
import { detailsOf, explainRefusal } from "../../deck-tools/Refused";
import type { Refusal, Remarks } from "../../deck-tools/types";
import type { Progress, Watcher } from "../../deck-tools/upload";

export const NO_REMARKS: Remarks = { problems: [], notes: [] };

export class UploadQueue {
  /** Null when nothing is under way. */
  readonly progress = signal<Progress | null>(null);
  readonly remarks = signal(NO_REMARKS);

  private last = Promise.resolve();
  private waiting = 0;
  private stopper = new AbortController();

  /** Stops what is under way, and all that waits. */
  readonly cancel = (): void => {
    this.stopper.abort();
    this.stopper = new AbortController();
  };

  remark({ problems = [], notes = [] }: Partial<Remarks>): void {
    const before = this.remarks.peek();
    this.remarks.value = {
      problems: [...new Set([...before.problems, ...problems])],
      notes: [...new Set([...before.notes, ...notes])],
    };
  }

  protected refuse(name: string, refused: Refusal): void {
    if (refused.code === "cancelled") return;
    this.remark({
      problems: [`${name}${t().common.colon}${explainRefusal(refused)}`, ...detailsOf(refused)],
    });
  }

  /** What was said of files that are still on their way is not old yet. */
  protected dropOldRemarks(): void {
    if (this.waiting === 0) this.remarks.value = NO_REMARKS;
  }

  protected inTurn(work: (watcher: Watcher) => Promise<void>): void {
    const show = (progress: Progress) => {
      this.progress.value = progress;
    };
    const watcher = { show, stop: this.stopper.signal };
    if (this.waiting++ === 0) show({ stage: "sending" });
    this.last = this.last
      .then(() => work(watcher))
      .catch((error) => {
        console.warn("A file could not be read.", error);
        this.remark({ problems: [t().studio.readFailed] });
      })
      .then(() => {
        if (--this.waiting === 0) this.progress.value = null;
      });
  }
}
