import { type Headers, refusal, request } from "../../deck-tools/request";
import type { Answer, Choices, Limits, Listed } from "../../deck-tools/types";

export type List = Pick<Listed, "cards" | "problems" | "notes">;

/** Behind a passphrase, a long list needs that among the headers, or else an open deck's path and headers. */
export interface Access {
  path?: string;
  headers?: Headers;
}

/** The server reads every list, so that one reads the same here as in a deck's folder. */
export async function readList(
  list: string | File,
  choices: Partial<Choices>,
  { listBytes }: Limits,
  { path = "/decks", headers = {} }: Access,
): Promise<Answer<Listed>> {
  const body = new Blob([list], { type: "text/plain" });
  if (body.size > listBytes) return refusal("too_large", { limit: listBytes });
  const query = new URLSearchParams({ choices: JSON.stringify(choices) });
  if (typeof list !== "string") query.set("name", list.name);
  return request("POST", `${path}/lists?${query}`, headers, body);
}

/** As few decks as will hold the cards, of even size, so that the last is not too small to play. */
export function inParts<Card>(cards: Card[], most: number): Card[][] {
  const count = Math.max(1, Math.ceil(cards.length / most));
  const edge = (part: number) => Math.round((part * cards.length) / count);
  return Array.from({ length: count }, (_, part) => cards.slice(edge(part), edge(part + 1)));
}
