import { useState } from "preact/hooks";
import { copy } from "../../../../browser/clipboard";
import { t } from "../../../../i18n";
import type { Room } from "../../../../state/state";
import { report } from "../../../../state/store";
import { announce } from "../../../../ui/announce";
import { Icon } from "../../../../ui/Icon";

interface Props {
  room: Room;
  label: string;
  link: string;
  /** Never draw the link: this screen may be on a wall. */
  secret?: boolean;
  onCopied?: (() => void) | undefined;
}

/** The link holds the code and the key that passes a lock, so it is drawn only when it cannot be copied. */
export function CopyButton({ room, label, link, secret = room.settings.hideCode, onCopied }: Props) {
  const [outcome, setOutcome] = useState<"copied" | "denied" | null>(null);
  async function press() {
    const copied = await copy(link);
    setOutcome(copied ? "copied" : "denied");
    announce(copied ? t().room.copied : t().room.copyByHand);
    if (copied) onCopied?.();
    if (copied) setTimeout(setOutcome, 2500, null);
    else if (secret) report({ reason: "copy_denied" });
  }
  return (
    <>
      <button type="button" class="button small" onClick={press}>
        <Icon name={outcome === "copied" ? "check" : "copy"} />
        {outcome === "copied" ? t().room.copied : label}
      </button>
      {outcome === "denied" && !secret && (
        <input
          class="link"
          readOnly
          aria-label={t().room.copyByHand}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
