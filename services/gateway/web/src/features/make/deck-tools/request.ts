/** Requests to the studio's routes. None throws: a broken connection is the refusal `offline`. */

import { backend } from "../../../browser/backend";
import { worded } from "./remarks";
import type { Answer, Refusal } from "./types";

export type Headers = Record<string, string>;

const PATIENCE_MS = 20_000;
const RETRY_MS = 2500;
const PASSING = new Set(["offline", "unavailable", "busy", "too_slow"]);

export const refusal = (code: string, more: Partial<Refusal> = {}): Refusal => ({
  problems: [],
  ...more,
  ok: false,
  code,
});

export const bearer = (key: string): Headers => ({ Authorization: `Bearer ${key}` });

export const deckPath = (id: string): string => `/decks/${encodeURIComponent(id)}`;

/** Whether the same request may succeed in a moment. */
export const passes = ({ code }: Refusal): boolean => PASSING.has(code);

export const retryDelay = (): number => RETRY_MS * (0.75 + Math.random() / 2);

export const beforeRetry = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, retryDelay()));

/** A proxy's refusal has a page for a body, so its status has to say what happened. */
export function refusalOf(status: number, body: Partial<Refusal> | null): Refusal {
  const byStatus: Record<number, string> = { 404: "not_found", 413: "too_large", 429: "busy" };
  return refusal(
    body?.code ?? byStatus[status] ?? (status >= 500 ? "unavailable" : "bad_request"),
    worded(body ?? {}),
  );
}

async function exchange<Body>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<Body>,
): Promise<Answer<Body>> {
  try {
    const response = await fetch(backend + path, init);
    if (response.ok) return { ok: true, body: await read(response) };
    return refusalOf(response.status, await response.json().catch(() => null));
  } catch (error) {
    console.warn("A request to the studio did not get through.", error);
    return refusal("offline");
  }
}

/** An object goes as JSON, and a blob as the bytes that it is. */
export function request<Body = null>(
  method: string,
  path: string,
  headers: Headers = {},
  body?: object,
): Promise<Answer<Body>> {
  const json = body !== undefined && !(body instanceof Blob);
  const init = {
    method,
    headers: json ? { ...headers, "Content-Type": "application/json" } : headers,
    body: json ? JSON.stringify(body) : (body ?? null),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  return exchange(path, init, async (response) =>
    response.status === 204 ? null : worded(await response.json()),
  );
}

export function download(path: string, headers: Headers, body?: object): Promise<Answer<Blob>> {
  const init = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  return exchange(path, init, (response) => response.blob());
}
