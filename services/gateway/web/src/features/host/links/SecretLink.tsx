import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { showsBigScreen } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { CopyButton } from "../../play/room/invite/CopyButton";
import { QrCode } from "../../play/room/invite/QrCode";
import "./links.css";

/** A link to the page that the room's invite leads to. The fields follow the `#`, which no server or log sees. */
export function linkTo(room: Room, fields: Record<string, string>): string {
  return `${room.shareUrl.split("#")[0]}#${new URLSearchParams(fields)}`;
}

interface Props {
  room: Room;
  label: string;
  link: string;
  onCopied?(): void;
}

/** A link that gives power over the room. It is drawn only on request, since the screen may be shared. */
export function SecretLink({ room, label, link, onCopied }: Props) {
  const [step, setStep] = useState<"hidden" | "asking" | "shown">("hidden");
  const shown = step === "shown";
  const shared = showsBigScreen(room) || room.settings.hideCode;
  return (
    <>
      <div class="row fill">
        <CopyButton room={room} label={label} link={link} secret onCopied={onCopied} />
        <button
          type="button"
          class="button small"
          onClick={() => setStep(shown ? "hidden" : shared ? "asking" : "shown")}
        >
          <Icon name={shown ? "hidden" : "eye"} />
          {shown ? t().links.hideLink : t().links.showLink}
        </button>
      </div>
      {shown && (
        <div class="secret-link">
          <span aria-hidden="true">
            <QrCode text={link} />
          </span>
          <input
            class="link"
            readOnly
            aria-label={t().links.theLink}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
      )}
      {step === "asking" && (
        <Confirm
          title={t().links.showLinkTitle}
          text={t().links.showLinkWarning}
          action={t().links.showAnyway}
          onConfirm={() => setStep("shown")}
          onClose={() => setStep((now) => (now === "asking" ? "hidden" : now))}
        />
      )}
    </>
  );
}
