import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copy } from "../../../../browser/clipboard";
import { t } from "../../../../i18n";
import type { Room } from "../../../../state/state";
import { report } from "../../../../state/store";
import { announce } from "../../../../ui/announce";
import { Icon } from "../../../../ui/Icon";
import { QrCode } from "./QrCode";

/** `children` go under the code and the link. */
export function Invite({ room, children }: { room: Room; children?: ComponentChildren }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "denied" | null>(null);
  const hidden = room.settings.hideCode;
  useEffect(() => {
    if (outcome !== "copied") return undefined;
    const timer = setTimeout(setOutcome, 2500, null);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copyLink() {
    const copied = await copy(room.shareUrl);
    if (!copied && hidden) return report({ reason: "copy_denied" });
    setOutcome(copied ? "copied" : "denied");
    announce(copied ? t().room.copied : t().room.copyByHand);
    if (!copied) field.current?.select();
  }

  function share() {
    // Closing the sheet is an AbortError. Anything else means that this frame may not share.
    navigator
      .share({ title: "Iconix Bingo", text: t().room.shareText, url: room.shareUrl })
      .catch((error: Error) => (error.name === "AbortError" ? undefined : copyLink()));
  }

  return (
    <div class="invite">
      <div class="invite-code">
        <div>
          <p class="label">{t().common.roomCode}</p>
          {hidden ? (
            <p class="code-hidden">
              <Icon name="hidden" /> {t().room.codeHidden}
            </p>
          ) : (
            <p class="code" translate={false}>
              {room.code}
            </p>
          )}
          <div class="row">
            <button type="button" class="button small" onClick={copyLink}>
              <Icon name={outcome === "copied" ? "check" : "copy"} />
              {outcome === "copied" ? t().room.copied : t().room.copyLink}
            </button>
            {"share" in navigator && (
              <button type="button" class="button small" onClick={share}>
                <Icon name="share" />
                {t().room.share}
              </button>
            )}
          </div>
        </div>
        {!hidden && <QrCode text={room.shareUrl} />}
      </div>
      {!hidden && (
        <input
          ref={field}
          class="link"
          readOnly
          aria-label={t().room.inviteLink}
          value={room.shareUrl}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {outcome === "denied" && !hidden && <p class="note">{t().room.copyByHand}</p>}
      {children}
    </div>
  );
}
