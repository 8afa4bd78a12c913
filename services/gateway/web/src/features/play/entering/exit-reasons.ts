import type { ExitReason } from "../../../state/state";
import { t } from "./words";

export function explainExit(reason: ExitReason): string {
  const sentences: Partial<Record<string, string>> = t().exitReasons;
  return sentences[reason] ?? t().exitReasons.gone;
}
