import { useState } from "preact/hooks";
import { isolate } from "../../../i18n";
import { Field, LinkField } from "../deck-tools/Field";
import type { Credit, Limits } from "../deck-tools/types";
import { lastCredit } from "./artist";
import { t } from "./words";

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
          {t().signAs(isolate(last.artist))}
        </button>
      )}
      <div>
        <Field
          label={t().signature}
          value={credit.artist}
          most={limits.nameLength}
          onInput={(artist) => onSign({ artist, link: linkTyped ? credit.link : "" })}
        />
        <p class="note">{t().signatureHelp}</p>
      </div>
      <LinkField label={t().yourLink} value={credit.link} most={limits.linkLength} onInput={link} />
    </>
  );
}
