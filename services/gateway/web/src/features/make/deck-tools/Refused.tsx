import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";

import { Icon } from "../../../ui/Icon";
import type { Refusal } from "./types";

export function explainRefusal({ code, limit }: Refusal): string {
  const sentences: Partial<Record<string, string>> = t().deckTools.refusals(limit);
  return sentences[code] ?? t().deckTools.refusals(limit).bad_request;
}

/** For these the problems add something: a file, a row or a limit. */
const DETAILED = new Set(["invalid", "bad_file", "bad_list", "address_limit"]);

export const detailsOf = ({ code, problems }: Refusal): string[] => (DETAILED.has(code) ? problems : []);

export function Refused({ refusal, children }: { refusal: Refusal | null; children?: ComponentChildren }) {
  if (!refusal) return null;
  return (
    <div class="deck-alert" role="alert">
      <Icon name="warning" />
      <div>
        <p>{explainRefusal(refusal)}</p>
        {detailsOf(refusal).map((problem) => (
          <p key={problem} class="note">
            {problem}
          </p>
        ))}
        {children}
      </div>
    </div>
  );
}
