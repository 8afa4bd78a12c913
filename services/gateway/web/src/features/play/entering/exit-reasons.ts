import { t } from "../../../i18n";
import type { ExitReason } from "../../../state/state";
import { state } from "../../../state/store";

export function explainExit(reason: ExitReason): string {
  const sentences: Partial<Record<string, string>> = t().entering.exitReasons;
  const sentence = sentences[reason] ?? t().entering.exitReasons.gone;
  const code = state.value.lastClaimCode;
  return code ? `${sentence} ${t().entering.claimCodeWas(code)}` : sentence;
}
