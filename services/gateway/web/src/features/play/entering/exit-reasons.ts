import type { ExitReason } from "../../../state/state";
import { state } from "../../../state/store";
import { t } from "./words";

export function explainExit(reason: ExitReason): string {
  const sentences: Partial<Record<string, string>> = t().exitReasons;
  const sentence = sentences[reason] ?? t().exitReasons.gone;
  const code = state.value.lastClaimCode;
  return code ? `${sentence} ${t().claimCodeWas(code)}` : sentence;
}
