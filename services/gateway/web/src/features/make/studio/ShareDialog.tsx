import { t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { noteKept } from "../../host/links/kept-links";
import { LinkBox } from "../deck-tools/LinkBox";
import { linkTo, linkToShare } from "../deck-tools/links";
import { ExportButton } from "./Keeping";
import { playable } from "./model/changes";

import type { Project } from "./model/projects";
import { ShelfOffer } from "./ShelfOffer";

export function EditLink({ project: { deck, terms } }: { project: Project }) {
  return (
    <LinkBox
      secret
      onCopied={() => noteKept([deck.editKey])}
      label={t().studio.editLink}
      note={t().studio.editLinkNote}
      link={linkTo(terms, `studio=${deck.id}.${deck.editKey}`)}
    />
  );
}

export function ShareDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const { deck, terms, limits } = project;
  const missing = limits.fewestCards - playable(deck.content.value).length;
  const note = missing > 0 ? t().studio.needsMore(missing, limits.fewestCards) : t().studio.playLinkNote;
  return (
    <Dialog title={t().studio.dialogs.share} onClose={onClose}>
      <div class="stack">
        <p>{t().studio.unlisted}</p>
        <LinkBox
          label={t().studio.playLink}
          note={note}
          link={linkToShare(terms, { id: deck.id, titles: deck.content.value.titles })}
        />
        <EditLink project={project} />
        <ExportButton project={project} />
        <p class="note">{t().studio.exportNote}</p>
        {terms.takesOffers && (
          <ShelfOffer project={project} ready={missing <= 0 && deck.content.value.title.trim() !== ""} />
        )}
      </div>
    </Dialog>
  );
}
