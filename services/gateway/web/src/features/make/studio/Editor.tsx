import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { KeepLink } from "../../host/links/KeepLink";
import { DeckScreen, type Way } from "../deck-tools/DeckScreen";
import { Field } from "../deck-tools/Field";
import { useRefreshing } from "../deck-tools/hooks";
import { linkTo } from "../deck-tools/links";
import { PlayForm } from "../deck-tools/PlayForm";
import { isPicture } from "../deck-tools/shrink";

import { Adding } from "./Adding";
import { Bar } from "./Bar";
import { CallDialog } from "./CallDialog";
import { CardDialog } from "./CardDialog";
import { Cards } from "./Cards";
import { DetailsDialog } from "./DetailsDialog";
import { useDropping } from "./hooks";
import { Keeping } from "./Keeping";
import { Taken } from "./list/Taken";
import { discardIfFailed, type Project } from "./model/projects";
import { SharedPictures } from "./pictures/SharedPictures";
import { ReviewDialog } from "./ReviewDialog";
import { ShareDialog } from "./ShareDialog";
import { Uploads, Warnings } from "./Warnings";
import "./dialogs.css";
import "./editor.css";

const CALL_MS = 3000;
const IDLE_MS = 30_000;

const DIALOGS = [
  ["share", "share"],
  ["call", "people"],
  ["details", "sliders"],
] as const;

interface Props {
  project: Project;

  back: Way;
  showRoom(): void;
}

function Workbench({ project, back, showRoom }: Props) {
  const { deck, intake, limits } = project;
  const [dialog, setDialog] = useState<"share" | "call" | "details" | "review" | "play" | null>(null);
  const [card, setCard] = useState<{ id: string; drawing?: boolean } | null>(null);
  const close = () => setDialog(null);
  const { call } = deck.saved.value;
  const offers = call?.claims.filter(({ state }) => state === "offered") ?? [];
  const { title } = deck.content.value;

  useRefreshing(deck.refresh, call?.open ? CALL_MS : IDLE_MS);
  useEffect(() => void deck.refresh(), [deck]);
  useLayoutEffect(() => () => discardIfFailed(project), [project]);
  const held = useDropping((files, on) => {
    const target = card?.id ?? on.closest<HTMLElement>("[data-card]")?.dataset.card;
    const [only] = files.length === 1 ? files : [];
    if (target && only && isPicture(only.file)) void intake.addPhoto(target, only.file);
    else intake.addFiles(files);
  });

  const editLink = linkTo(project.terms, `studio=${deck.id}.${deck.editKey}`);
  const keepLink = <KeepLink title={title || t().deckTools.untitled} link={editLink} secret={deck.editKey} />;

  return (
    <DeckScreen name={`studio-editor ${held ? "studio-held" : ""}`} back={back}>
      <h1 class="unseen" tabIndex={-1}>
        {t().studio.editing(title || t().deckTools.untitled)}
      </h1>
      <div class="studio-top">
        <Field
          class="studio-title"
          label={t().studio.title}
          placeholder={t().studio.nameYourDeck}
          value={title}
          most={limits.nameLength}
          onInput={(title) => deck.edit((now) => ({ ...now, title }), "title")}
        />
        <div class="studio-doors">
          {DIALOGS.map(([name, icon]) => (
            <button key={name} type="button" class="button small ghost" onClick={() => setDialog(name)}>
              <Icon name={icon} />
              {t().studio.dialogs[name]}
            </button>
          ))}
        </div>
      </div>
      <Warnings project={project} onCard={(id) => setCard({ id })} />
      {offers.length > 0 && (
        <button type="button" class="button gold" onClick={() => setDialog("review")}>
          <Icon name="eye" />
          {t().openCall.toReview(offers.length)}
        </button>
      )}
      <Adding project={project} onCard={setCard} />
      {!card && dialog !== "details" && <Uploads intake={intake} />}
      <Taken project={project} />
      <SharedPictures project={project} />
      <Cards project={project} onCard={(id) => setCard({ id })} />
      {dialog !== "play" && keepLink}
      <Keeping project={project} onDeleted={back.go} />
      <Bar project={project} onPlay={() => setDialog("play")} />

      {card && <CardDialog project={project} {...card} onCard={(id) => setCard(id ? { id } : null)} />}
      {dialog === "share" && <ShareDialog project={project} onClose={close} />}
      {dialog === "call" && <CallDialog project={project} onClose={close} />}
      {dialog === "details" && <DetailsDialog project={project} onClose={close} />}
      {dialog === "review" && <ReviewDialog project={project} offers={offers} onClose={close} />}
      {dialog === "play" && (
        <Dialog title={t().studio.whoPlays} onClose={close}>
          <div class="stack">
            <PlayForm deck={deck.id} showRoom={showRoom} />
            {keepLink}
          </div>
        </Dialog>
      )}
    </DeckScreen>
  );
}

/** With the studio off, a deck can still be played, exported and deleted. */
export function Editor(props: Props) {
  const { project, back } = props;
  if (project.terms.open) return <Workbench {...props} />;
  const { id, content, saved } = project.deck;
  return (
    <DeckScreen name="doorway" back={back}>
      <h1 tabIndex={-1}>{content.value.title || t().deckTools.untitled}</h1>
      <p>{t().studio.studioOff}</p>
      {saved.value.version && (
        <a class="button primary large" href={`#deck=${id}`}>
          {t().deckTools.play}
        </a>
      )}
      <Keeping project={project} onDeleted={back.go} />
    </DeckScreen>
  );
}
