import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import { useAttempt, useFetched } from "../deck-tools/hooks";
import { Refused } from "../deck-tools/Refused";
import { request } from "../deck-tools/request";
import type { Answer, ShelfStanding } from "../deck-tools/types";
import type { Project } from "./model/projects";

/** Asks the operator to list the deck, and tells what came of it. */
export function ShelfOffer({ project: { deck }, ready }: { project: Project; ready: boolean }) {
  const path = `${deck.path}/shelf`;
  const fetched = useFetched<ShelfStanding>(path, deck.headers);
  const [changed, setChanged] = useState<ShelfStanding | null>(null);
  const { busy, refused, attempt } = useAttempt();
  if (!fetched?.ok) return null;
  const { state, note } = changed ?? fetched.body;
  const waiting = state === "waiting";

  async function send(): Promise<Answer<ShelfStanding>> {
    if (waiting) return request("DELETE", path, deck.headers);
    const saved = await deck.flush();
    return saved.ok ? request("PUT", path, deck.headers) : saved;
  }
  async function press() {
    const answer = await attempt(send);
    if (answer) setChanged(answer.body);
  }
  const words = t().studio.shelf;
  return (
    <>
      <button
        type="button"
        class="button small"
        disabled={!ready && !waiting}
        aria-disabled={busy}
        onClick={press}
      >
        <Icon name={waiting ? "back" : "star"} />
        {waiting ? words.withdraw : words.offer}
      </button>
      <p class="note" role="status">
        {ready || waiting ? words.states[state] : words.needs} {note && <q dir="auto">{note}</q>}
      </p>
      <Refused refusal={refused} />
    </>
  );
}
