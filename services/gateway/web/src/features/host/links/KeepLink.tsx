/** The ways to take a secret link out of this browser, whose storage Safari clears after a week away. */

import { useState } from "preact/hooks";
import { copy } from "../../../browser/clipboard";
import { offerFile } from "../../../browser/files";
import { t } from "../../../i18n";
import { announce } from "../../../ui/announce";
import { Icon } from "../../../ui/Icon";
import { isKept, noteKept } from "./kept-links";
import "./links.css";

/** Some mail programs cut a longer address short. */
const LONGEST_MAIL = 1900;

interface Props {
  /** Names the message and the file. */
  title: string;
  link: string;
  /** The keys that the link holds. */
  keys: string[];
  /** Given where the link has no other button to copy it. */
  copyLabel?: string;
}

export function KeepButtons({ title, link, keys, copyLabel }: Props) {
  const [copied, setCopied] = useState<boolean | null>(null);
  const letter = `${title}\n${t().links.letter}\n\n${link}\n`;
  const mail = `mailto:?subject=${encodeURIComponent(title)}&body=${encodeURIComponent(letter)}`;
  const done = () => noteKept(keys);
  const share = () =>
    navigator.share({ title, text: letter }).then(done, (error) => console.info("Not sent.", error));

  /** The anchor is never in the page, which may be on a wall. */
  function follow(anchor: { href: string }) {
    Object.assign(document.createElement("a"), anchor).click();
    done();
  }
  function download() {
    offerFile(new Blob([letter], { type: "text/plain;charset=utf-8" }), `${title}.txt`);
    done();
  }
  async function copyLink() {
    const ok = await copy(link);
    setCopied(ok);
    announce(ok ? t().links.linkCopied : t().links.cannotCopy);
    if (ok) done();
  }
  const sending = (
    <>
      <Icon name="share" />
      {t().links.sendToMyself}
    </>
  );
  return (
    <div class="row fill">
      {typeof navigator.share === "function" ? (
        <button type="button" class="button small teal" onClick={share}>
          {sending}
        </button>
      ) : (
        mail.length <= LONGEST_MAIL && (
          <button type="button" class="button small teal" onClick={() => follow({ href: mail })}>
            {sending}
          </button>
        )
      )}
      <button type="button" class="button small" onClick={download}>
        <Icon name="download" />
        {t().links.saveAsFile}
      </button>
      {copyLabel && (
        <button type="button" class="button small" onClick={copyLink}>
          <Icon name={copied ? "check" : "copy"} />
          {copied ? t().links.linkCopied : copyLabel}
        </button>
      )}
      {copied === false && <p class="note">{t().links.cannotCopy}</p>}
    </div>
  );
}

/** Asks for a new thing's link to be kept. Once that is done it says so, and next time it is gone. */
export function KeepLink({ title, link, secret }: Pick<Props, "title" | "link"> & { secret: string }) {
  const [keptBefore] = useState(isKept(secret) ? secret : null);
  if (keptBefore === secret) return null;
  return (
    <section class="keep-link" aria-label={t().links.keepLink}>
      <p aria-live="polite">
        {isKept(secret) ? (
          t().links.linkKept
        ) : (
          <>
            <b>{t().links.keepLink}.</b> {t().links.keepWhy}
          </>
        )}
      </p>
      <KeepButtons title={title} link={link} keys={[secret]} />
    </section>
  );
}
