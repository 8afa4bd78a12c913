import { type Headers, refusal, request } from "../../deck-tools/request";
import type { Answer, Draft, Limits, Remarks } from "../../deck-tools/types";

/** `file` is the picture that a row names, or "". */
export type List = Remarks & { cards: (Draft & { file: string })[] };

/**
 * The server reads every list, so that one reads the same here as in a deck's folder. Behind a passphrase, a
 * long one needs that among the headers, or else an open deck's path and headers.
 */
export async function readList(
  list: string | File,
  { listBytes }: Limits,
  { path = "/decks", headers = {} }: { path?: string; headers?: Headers } = {},
): Promise<Answer<List>> {
  const body = new Blob([list], { type: "text/plain" });
  if (body.size > listBytes) return refusal("too_large", { limit: listBytes });
  const name = typeof list === "string" ? "" : `?name=${encodeURIComponent(list.name)}`;
  return request("POST", `${path}/lists${name}`, headers, body);
}
