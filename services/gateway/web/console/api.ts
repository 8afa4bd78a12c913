/** Requests to the console's API, and the token that they carry. It lasts as long as the tab. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "./api.gen";
import { t } from "./words";

const STORED = "iconix.console";
const PATIENCE_MS = 120_000;

export const token = signal(sessionStorage.getItem(STORED) ?? "");
/** Counts the operator's acts, after each of which all that is on show is read again. */
export const acts = signal(0);

export function keepToken(given: string): void {
  sessionStorage.setItem(STORED, given);
  token.value = given;
}

/** A gateway's path, as seen from this page. A proxy may serve both under a path of its own. */
export const served = (path: string): string => `.${path}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function exchange(method: string, path: string, body?: object, key = token.peek()) {
  const response = await fetch(served(`/admin/api${path}`), {
    method,
    headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Error(t.offline);
  });
  if (response.ok) return response;
  const refusal: Partial<Refusal> = await response.json().catch(() => ({}));
  if (response.status === 401) keepToken("");
  const sentences: Partial<Record<string, string>> = t.refusals;
  throw new Error(sentences[refusal.code ?? ""] ?? refusal.problems?.join(" ") ?? t.offline);
}

export async function ask<Body = void>(method: string, path: string, body?: object): Promise<Body> {
  const response = await exchange(method, path, body);
  return response.status === 204 ? (undefined as Body) : response.json();
}

/** Reads a path, again after each act, and while the tab is in view every `everyMs`. */
export function useAnswer<Body>(path: string, everyMs = 0): { body?: Body; problem?: string } {
  const [answer, setAnswer] = useState<{ path: string; body?: Body; problem?: string }>({ path });
  useEffect(() => {
    let wanted = true;
    const read = () =>
      ask<Body>("GET", path).then(
        (body) => wanted && setAnswer({ path, body }),
        (error) => wanted && setAnswer((last) => ({ ...last, problem: messageOf(error) })),
      );
    void read();
    const timer = everyMs ? setInterval(() => document.hidden || read(), everyMs) : undefined;
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, everyMs, acts.value]);
  return answer.path === path ? answer : {};
}

/** Runs one piece of work at a time, and keeps the sentence of its failure. */
export function useWork() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem("");
    await work().catch((error) => setProblem(messageOf(error)));
    setBusy(false);
  }
  return { busy, problem, run };
}
