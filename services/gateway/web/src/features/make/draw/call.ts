/** An open call, as one artist follows it. */

import { signal } from "@preact/signals";
import { language } from "../../../i18n/format";
import { bearer, deckPath, type Headers, passes, request } from "../deck-tools/request";
import type { Answer, Refusal, Wall, WallCard } from "../deck-tools/types";
import { insist, upload, type Watcher } from "../deck-tools/upload";
import { secret } from "./artist";

export const nameOnWall = ({ name, names }: WallCard): string => names[language.value] ?? name;

export class Call {
  readonly wall = signal<Wall | null>(null);
  /** Why the last look at the wall failed. */
  readonly refused = signal<Refusal | null>(null);
  readonly headers: Headers;
  private readonly path: string;
  /** Counts this artist's changes, so that a look which began before one cannot undo it on the screen. */
  private changes = 0;

  constructor(id: string, key: string) {
    this.path = deckPath(id);
    this.headers = { ...bearer(key), "X-Artist": secret };
  }

  readonly refresh = async (): Promise<void> => {
    const before = this.changes;
    const answer = await request<Wall>("GET", `${this.path}/wall`, this.headers);
    if (before !== this.changes) return;
    this.refused.value = answer.ok ? null : answer;
    if (answer.ok) this.wall.value = answer.body;
    else if (!passes(answer)) this.wall.value = null;
  };

  ask(method: string, card: string, what: "claim" | "offer", body?: object): Promise<Answer<Wall>> {
    return this.follow(request(method, `${this.path}/cards/${card}/${what}`, this.headers, body));
  }

  sendPicture(card: string, file: File, most: number, watcher: Watcher): Promise<Answer<Wall>> {
    const path = `${this.path}/cards/${card}/picture`;
    return this.follow(
      insist(() => upload<Wall>(path, this.headers, file, most, watcher.show, watcher.stop), watcher),
    );
  }

  private async follow(asking: Promise<Answer<Wall>>): Promise<Answer<Wall>> {
    const answer = await asking;
    this.changes++;
    if (answer.ok) this.wall.value = answer.body;
    else void this.refresh();
    return answer;
  }
}
