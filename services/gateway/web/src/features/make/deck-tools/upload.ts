/** Sends a file, and follows it through the server's queue. `fetch` cannot tell how much has been sent. */

import { backend } from "../../../browser/backend";
import { worded } from "./remarks";
import { beforeRetry, type Headers, passes, refusal, refusalOf } from "./request";
import type { Answer } from "./types";

export interface Progress {
  stage: "shrinking" | "sending" | "waiting" | "reading" | "offline";
  done?: number;
  total?: number;
  ahead?: number;
}

/** Whoever waits for an upload: they are shown its progress, and may stop it. */
export interface Watcher {
  show(progress: Progress): void;
  stop: AbortSignal;
}

/** Tries until it gets through or is refused for good. Stopping it gives the refusal `cancelled`. */
export async function insist<Body>(
  send: () => Promise<Answer<Body>>,
  { show, stop }: Watcher,
): Promise<Answer<Body>> {
  const stopped = new Promise((resolve) => stop.addEventListener("abort", resolve));
  while (!stop.aborted) {
    const answer = await send();
    if (answer.ok || !passes(answer)) return answer;
    show({ stage: answer.code === "offline" ? "offline" : "waiting" });
    await Promise.race([beforeRetry(), stopped]);
  }
  return refusal("cancelled");
}

/** The server writes a line every two seconds, so this long a silence is a dead connection. */
const SILENCE_MS = 45_000;

function parsed(text: string | undefined) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    // A proxy's error page, or a line that has not ended yet.
    return null;
  }
}

/** `most` is checked here, because browsers report an early refusal as a broken connection. */
export function upload<Body>(
  path: string,
  headers: Headers,
  file: File,
  most: number,
  show: Watcher["show"],
  stop?: AbortSignal,
): Promise<Answer<Body>> {
  if (file.size > most) return Promise.resolve(refusal("too_large", { limit: most }));
  const sender = new XMLHttpRequest();
  sender.open("POST", `${backend}${path}?name=${encodeURIComponent(file.name)}`);
  for (const [name, value] of Object.entries({ ...headers, Accept: "application/x-ndjson" })) {
    sender.setRequestHeader(name, value);
  }

  let watchdog: ReturnType<typeof setTimeout> | undefined;
  function advance(progress: Progress | null) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => sender.abort(), SILENCE_MS);
    if (progress?.stage) show(progress);
  }
  const lastLine = () => parsed(sender.responseText.trimEnd().split("\n").at(-1));

  function outcome(): Answer<Body> {
    const last = lastLine();
    if (sender.status >= 400) return refusalOf(sender.status, last);
    if (!last?.status) return refusal("offline");
    return last.status < 400 ? { ok: true, body: worded(last.body) } : refusalOf(last.status, last.body);
  }

  return new Promise((resolve) => {
    sender.upload.onprogress = ({ loaded, total }) => advance({ stage: "sending", done: loaded, total });
    sender.onprogress = () => advance(lastLine());
    sender.onloadend = () => {
      clearTimeout(watchdog);
      resolve(outcome());
    };
    advance({ stage: "sending", done: 0, total: file.size });
    stop?.addEventListener("abort", () => sender.abort());
    sender.send(file);
  });
}
