import { useEffect, useRef, useState } from "preact/hooks";
import type { Deck } from "../../../net/decks";
import { beforeRetry, deckPath, download, type Headers, passes, request } from "./request";
import type { Answer, Refusal } from "./types";

/** The last answer of `ask`, which is asked again until it gets through or `subject` changes. */
function usePatiently<Body>(subject: string | null, ask: (subject: string) => Promise<Answer<Body>>) {
  const [last, setLast] = useState<{ subject: string; answer: Answer<Body> } | null>(null);
  useEffect(() => {
    let wanted = true;
    void (async () => {
      while (wanted && subject !== null) {
        const answer = await ask(subject);
        if (wanted) setLast({ subject, answer });
        if (answer.ok || !passes(answer)) return;
        await beforeRetry();
      }
    })();
    return () => {
      wanted = false;
    };
  }, [subject]);
  return last?.subject === subject ? last.answer : null;
}

/** Null until the first answer, and while there is no `path`. */
export function useFetched<Body>(path: string | null, headers: Headers = {}): Answer<Body> | null {
  return usePatiently(path, (wanted) => request<Body>("GET", wanted, headers));
}

/** The deck that an address such as `#deck=NAME` names first, by its id or by an edition's version. */
export function useDeck(fields: URLSearchParams) {
  // A chat program may stick the sentence's full stop on the end.
  const name = ([...fields.values()][0] ?? "").replace(/[.,)]+$/, "");
  return { name, answer: useFetched<Deck>(`${deckPath(name)}/deck.json`) };
}

/** A picture that needs a key, which an `img` cannot send, as an address in this page. */
export function usePrivatePicture(path: string | null, headers: Headers): string | null {
  const answer = usePatiently(path, (wanted) => download(wanted, headers));
  const blob = answer?.ok ? answer.body : null;
  const [url, setUrl] = useState<string | null>(null);
  useEffect(() => {
    const made = blob && URL.createObjectURL(blob);
    setUrl(made);
    return () => void (made && URL.revokeObjectURL(made));
  }, [blob]);
  return url;
}

/** Calls `refresh` on return to the tab, and every `ms` while it is in view. Calls never overlap. */
export function useRefreshing(refresh: () => Promise<void>, ms: number): void {
  useEffect(() => {
    let running = false;
    async function run() {
      if (running || document.hidden) return;
      running = true;
      await refresh();
      running = false;
    }
    const timer = setInterval(run, ms);
    const signs = ["focus", "online", "visibilitychange"];
    for (const sign of signs) addEventListener(sign, run);
    return () => {
      clearInterval(timer);
      for (const sign of signs) removeEventListener(sign, run);
    };
  }, [refresh, ms]);
}

/** A button's request: one at a time, with its refusal kept to be shown. `attempt` gives the body, if any. */
export function useAttempt() {
  const running = useRef(false);
  const [{ busy, refused }, set] = useState({ busy: false, refused: null as Refusal | null });
  async function attempt<Body>(work: () => Promise<Answer<Body>>): Promise<{ body: Body } | null> {
    if (running.current) return null;
    running.current = true;
    set({ busy: true, refused: null });
    const answer = await work();
    running.current = false;
    set({ busy: false, refused: answer.ok ? null : answer });
    return answer.ok ? answer : null;
  }
  return { busy, refused, attempt, clear: () => set({ busy: running.current, refused: null }) };
}
