import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { report } from "../../../state/store";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { CameraButton } from "../deck-tools/Camera";
import { FileButton } from "../deck-tools/FileButton";
import { useAttempt } from "../deck-tools/hooks";
import { passes } from "../deck-tools/request";
import { ListField } from "./list/ListField";
import { TooMany } from "./list/TooMany";
import { useList } from "./list/use-list";
import { newCard } from "./model/changes";
import { chosen } from "./model/files";
import type { Project } from "./model/projects";

/** Adds a blank card at the end and gives its id, unless the deck is full. */
export function addCard({ deck, limits }: Project): string | null {
  if (deck.content.peek().cards.length >= limits.mostCards) {
    report({ reason: "deck_long", message: t().studio.leftOut(1, limits.mostCards) });
    return null;
  }
  const card = newCard();
  deck.edit((now) => ({ ...now, cards: [...now.cards, card] }));
  return card.id;
}

interface Props {
  project: Project;
  onCard(card: { id: string; drawing?: boolean }): void;
}

type Closing = Props & { onClose(): void };

function OtherWays({ project, onCard, onClose }: Closing) {
  function pick(files: File[]) {
    onClose();
    project.intake.addFiles(chosen(files));
  }
  function one({ photo, drawing = false }: { photo?: File; drawing?: boolean }) {
    onClose();
    const id = addCard(project);
    if (id && photo) void project.intake.addPhoto(id, photo);
    if (id) onCard({ id, drawing });
  }
  return (
    <>
      <p class="studio-divider">{t().studio.orAdd}</p>
      <div class="studio-ways">
        <FileButton kind="files" label={t().studio.picturesOrFiles} onPick={pick} />
        <FileButton kind="folder" label={t().studio.folder} onPick={pick} />
        <CameraButton onPhoto={(photo) => one({ photo })} />
        <button type="button" class="button small" onClick={() => one({ drawing: true })}>
          <Icon name="brush" />
          {t().studio.drawing}
        </button>
        <button type="button" class="button small" onClick={() => one({})}>
          <Icon name="plus" />
          {t().studio.newCard}
        </button>
      </div>
    </>
  );
}

function AddDialog({ file, ...props }: Closing & { file: File | undefined }) {
  const { deck, intake, limits } = props.project;
  const list = useList(deck.id, limits, { path: deck.path, headers: deck.headers }, file);
  const { busy, refused, attempt } = useAttempt();
  async function add() {
    const added = await attempt<boolean>(async () => {
      const read = await list.settle(deck.content.peek());
      if (read.ok && read.body) intake.addList(read.body);
      if (read.ok) return { ok: true, body: read.body !== null };
      if (!passes(read)) return read;
      intake.queueList(list.file ?? new File([list.text], t().studio.words));
      return { ok: true, body: true };
    });
    if (!added?.body) return;
    list.done();
    props.onClose();
  }
  const action = (
    <button type="button" class="button primary" disabled={list.empty} aria-disabled={busy} onClick={add}>
      {t().studio.addThem}
    </button>
  );
  return (
    <Dialog title={t().studio.addCards} onClose={props.onClose} actions={action}>
      <div class="stack">
        <ListField list={list} refused={refused}>
          <TooMany list={list} into={deck.content.value} most={limits.mostCards} />
        </ListField>
        {list.empty && <OtherWays {...props} />}
      </div>
    </Dialog>
  );
}

/** The one way to add cards. It also opens by itself, for each list that is dropped or chosen. */
export function Adding(props: Props) {
  const [open, setOpen] = useState(false);
  const { unread } = props.project.intake;
  const [file, ...later] = unread.value;
  function close() {
    setOpen(false);
    if (file) unread.value = later;
  }
  return (
    <div class="studio-adding">
      <button type="button" class="button teal" onClick={() => setOpen(true)}>
        <Icon name="plus" />
        {t().studio.add}
      </button>
      <p class="note">{t().studio.dropHere}</p>
      {(open || file) && <AddDialog key={file} {...props} file={file} onClose={close} />}
    </div>
  );
}
