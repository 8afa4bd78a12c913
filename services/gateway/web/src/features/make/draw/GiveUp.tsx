import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Confirm } from "../../../ui/Confirm";
import type { Claim } from "../deck-tools/types";

/** Frees a card. It asks first if a picture would go with it. */
export function GiveUp({ claim, label, onConfirm }: { claim: Claim; label: string; onConfirm(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button small"
        onClick={() => (claim.picture ? setAsking(true) : onConfirm())}
      >
        {label}
      </button>
      {asking && (
        <Confirm
          title={label}
          text={t().draw.giveUpWarning}
          action={t().draw.giveUp}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
