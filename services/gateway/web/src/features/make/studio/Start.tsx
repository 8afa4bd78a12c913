import { useEffect, useState } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { CardFace } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { DeckScreen, type Way } from "../deck-tools/DeckScreen";
import { Fan } from "../deck-tools/Fan";
import { FileButton } from "../deck-tools/FileButton";
import { useAttempt } from "../deck-tools/hooks";
import { Refused } from "../deck-tools/Refused";
import { refusal } from "../deck-tools/request";
import type { Answer, Limits, Terms } from "../deck-tools/types";
import { myDecks } from "../my-decks/store";
import { useDropping, useTypedList } from "./hooks";
import { ListField } from "./ListField";
import { EMPTY, takeIn, titled } from "./model/changes";
import { type Brought, chosen } from "./model/files";
import { readList } from "./model/lists";
import { createProject, type Project, withPassphrase } from "./model/projects";
import { PassphraseField } from "./PassphraseField";
import { t } from "./words";

const PAUSE_MS = 700;

/** The names that the list gives, read whenever the typing pauses. */
function useNames(text: string, limits: Limits): string[] {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = text.trim() ? await readList(text, limits) : null;
      if (wanted) setNames(answer?.ok ? answer.body.cards.map(({ name }) => name) : []);
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, limits]);
  return names;
}

function Form({ terms, text, onText }: { terms: Terms; text: string; onText(text: string): void }) {
  const { limits } = terms;
  const [passphrase, setPassphrase] = useState("");
  const { busy, refused, attempt } = useAttempt();

  /** Typed words go in whichever button was pressed, so that choosing pictures does not lose them. */
  async function create(): Promise<Answer<Project>> {
    const headers = withPassphrase(passphrase);
    const list = text.trim() ? await readList(text, limits, { headers }) : null;
    if (list && !list.ok) return list;
    const { content } = takeIn(EMPTY, { ...EMPTY, cards: list?.body.cards ?? [] }, limits.mostCards);
    const made = await createProject(titled(content, limits.nameLength), terms, passphrase);
    if (made.ok) made.body.intake.remark(list?.body ?? {});
    if (made.ok) made.body.intake.listed(made.body.deck.content.peek().cards);
    return made;
  }

  async function start(files: Brought[] = []) {
    const project = (await attempt(create))?.body;
    if (!project) return;
    onText("");
    if (files.length > 0) project.intake.addFiles(files);
    goTo(`studio=${project.deck.id}`);
  }

  function submit(event: Event) {
    event.preventDefault();
    void (text.trim() ? start() : attempt(async () => refusal("no_words")));
  }

  const held = useDropping(start);
  const pick = (files: File[]) => start(chosen(files));
  return (
    <form class={`panel stack studio-start ${held ? "studio-held" : ""}`} onSubmit={submit}>
      <ListField text={text} onInput={onText} />
      {terms.passphrase && <PassphraseField value={passphrase} onInput={setPassphrase} />}
      <Refused refusal={refused?.code === "no_words" && text.trim() ? null : refused} />
      {terms.full && !refused && <Refused refusal={refusal("storage_full")} />}
      <button type="submit" class="button primary large" aria-disabled={busy}>
        {busy ? t().making : t().makeMyDeck}
      </button>
      <p class="studio-divider">{t().orStartFrom}</p>
      <div class="row fill">
        <FileButton kind="files" label={t().picturesOrFiles} onPick={pick} />
        <FileButton kind="folder" label={t().folder} onPick={pick} />
        <button type="button" class="button small" onClick={() => start()}>
          <Icon name="brush" />
          {t().blankDeck}
        </button>
      </div>
      {!terms.keepsData && <p class="note">{t().keepsNoData}</p>}
    </form>
  );
}

/** The first screen asks for one thing: the words. */
export function Start({ terms, back }: { terms: Terms; back: Way }) {
  const [text, setText] = useTypedList("");
  const names = useNames(text, terms.limits);
  const shown = names.length > 0 ? names : t().sampleList.split("\n");
  return (
    <DeckScreen name="deck-festive studio" back={back}>
      <div class="deck-hero">
        <div class="deck-heading">
          <Fan
            cards={shown
              .slice(0, 5)
              .map((name, icon) => <CardFace key={icon} icon={icon} name={name} src={null} />)}
          />
          <h1 tabIndex={-1}>{t().makeADeck}</h1>
          <p role="status">
            {names.length > 0 ? t().soFar(names.length, terms.limits.fewestCards) : t().tagline}
          </p>
          {myDecks.value.length > 0 && (
            <a class="button ghost small" href="#mine">
              {t().myThings}
            </a>
          )}
        </div>
        {terms.open ? (
          <Form terms={terms} text={text} onText={setText} />
        ) : (
          <p class="panel">{t().studioOff}</p>
        )}
      </div>
    </DeckScreen>
  );
}
