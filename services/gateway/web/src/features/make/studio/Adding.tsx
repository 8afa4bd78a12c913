import { useState } from "preact/hooks";
import { report } from "../../../state/store";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { CameraButton } from "../deck-tools/Camera";
import { FileButton } from "../deck-tools/FileButton";
import { useAttempt } from "../deck-tools/hooks";
import { Refused } from "../deck-tools/Refused";
import { passes } from "../deck-tools/request";
import { useTypedList } from "./hooks";
import { ListField } from "./ListField";
import { newCard } from "./model/changes";
import { chosen } from "./model/files";

import { readList } from "./model/lists";
import type { Project } from "./model/projects";
import { t } from "./words";

function WordsDialog({ project: { deck, intake, limits }, onClose }: { project: Project; onClose(): void }) {
  const [text, setText] = useTypedList(deck.id);
  const { busy, refused, attempt } = useAttempt();
  async function add() {
    const added = await attempt<unknown>(async () => {
      const list = await readList(text, limits, deck);
      if (list.ok) intake.addList(list.body);
      else if (passes(list)) intake.queueList(new File([text], t().words));
      else return list;
      return { ok: true, body: null };
    });
    if (!added) return;
    setText("");
    onClose();
  }
  const action = (
    <button type="button" class="button primary" disabled={!text.trim()} aria-disabled={busy} onClick={add}>
      {t().addThem}
    </button>
  );
  return (
    <Dialog title={t().addWords} onClose={onClose} actions={action}>
      <div class="stack">
        <ListField text={text} onInput={setText} />
        <Refused refusal={refused} />
      </div>
    </Dialog>
  );
}

/** Adds a blank card at the end and gives its id, unless the deck is full. */
export function addCard({ deck, limits }: Project): string | null {
  if (deck.content.peek().cards.length >= limits.mostCards) {
    report({ reason: "deck_long", message: t().leftOut(1, limits.mostCards) });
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

/** The ways to add cards. */
export function Adding({ project, onCard }: Props) {
  const [typing, setTyping] = useState(false);
  const pick = (files: File[]) => project.intake.addFiles(chosen(files));

  function photograph(photo: File) {
    const id = addCard(project);
    if (!id) return;
    void project.intake.addPhoto(id, photo);
    onCard({ id });
  }

  function draw() {
    const id = addCard(project);
    if (id) onCard({ id, drawing: true });
  }

  return (
    <section class="studio-adding" aria-labelledby="studio-adding">
      <h2 id="studio-adding">{t().add}</h2>
      <button type="button" class="button small" onClick={() => setTyping(true)}>
        <Icon name="list" />
        {t().words}
      </button>
      <FileButton kind="files" label={t().pictures} onPick={pick} />
      <FileButton kind="folder" label={t().folder} onPick={pick} />
      <CameraButton onPhoto={photograph} />
      <button type="button" class="button small" onClick={draw}>
        <Icon name="brush" />
        {t().drawing}
      </button>
      <p class="note">{t().dropHere}</p>
      {typing && <WordsDialog project={project} onClose={() => setTyping(false)} />}
    </section>
  );
}
