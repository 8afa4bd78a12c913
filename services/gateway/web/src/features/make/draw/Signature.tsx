import { useState } from "preact/hooks";
import { isolate, t } from "../../../i18n";
import { Field, LinkField } from "../deck-tools/Field";
import type { Credit, Limits } from "../deck-tools/types";
import { lastCredit } from "./artist";

interface Props {
  credit: Credit;
  limits: Limits;
  onSign(credit: Credit): void;
}

/** The last artist's name is only offered, and a link that was filled in goes only with its own name. */
export function Signature({ credit, limits, onSign }: Props) {
  const [last] = useState(lastCredit);
  const [linkTyped, setLinkTyped] = useState(false);
  function takeLast() {
    setLinkTyped(false);
    onSign({ artist: last.artist, link: last.link });
  }
  function link(link: string) {
    setLinkTyped(true);
    onSign({ ...credit, link });
  }
  return (
    <>
      {last.artist && !credit.artist && (
        <button type="button" class="button small" onClick={takeLast}>
          {t().draw.signAs(isolate(last.artist))}
        </button>
      )}
      <div>
        <Field
          label={t().draw.signature}
          value={credit.artist}
          most={limits.nameLength}
          onInput={(artist) => onSign({ artist, link: linkTyped ? credit.link : "" })}
        />
        <p class="note">{t().draw.signatureHelp}</p>
      </div>
      <LinkField label={t().draw.yourLink} value={credit.link} most={limits.linkLength} onInput={link} />
    </>
  );
}
