import { useRef, useState } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { t } from "../../../i18n";
import { CardFace } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { DeckScreen, type Way } from "../deck-tools/DeckScreen";
import { Fan } from "../deck-tools/Fan";
import { FileButton } from "../deck-tools/FileButton";
import { useAttempt } from "../deck-tools/hooks";
import { Refused } from "../deck-tools/Refused";
import { refusal } from "../deck-tools/request";
import type { Answer, Terms } from "../deck-tools/types";
import { myDecks } from "../my-decks/store";
import { useDropping } from "./hooks";
import { ListField } from "./list/ListField";
import { TooMany, ticked } from "./list/TooMany";
import { type ListState, useList } from "./list/use-list";
import { EMPTY, titled } from "./model/changes";
import { type Brought, chosen, sortOut } from "./model/files";
import { inParts, type List } from "./model/lists";
import { createProject, type Project, withPassphrase } from "./model/projects";
import { takeIn } from "./model/taking-in";
import { NO_REMARKS } from "./model/upload-queue";
import { PassphraseField } from "./PassphraseField";

const NO_LIST: Answer<List> = { ok: true, body: { ...NO_REMARKS, cards: [] } };

function Form({ terms, list }: { terms: Terms; list: ListState }) {
  const { limits } = terms;
  const [passphrase, setPassphrase] = useState("");
  const { busy, refused, attempt } = useAttempt();
  // If making several decks is cut short, another press makes only the rest.
  const made = useRef(new Map<string, Project>());

  async function create({ cards, ...remarks }: List): Promise<Answer<Project>> {
    const key = JSON.stringify(cards);
    const known = made.current.get(key);
    if (known) return { ok: true, body: known };
    const { content } = takeIn(EMPTY, { ...EMPTY, cards }, limits.mostCards);
    const answer = await createProject(titled(content, limits.nameLength), terms, passphrase);
    if (!answer.ok) return answer;
    const { deck, intake } = answer.body;
    made.current.set(key, answer.body);
    intake.remark(remarks);
    intake.expectFiles(cards);
    intake.listed(deck.content.peek().cards);
    return answer;
  }

  /** The list goes in whichever button was pressed, so that choosing pictures does not lose it. */
  async function createAll(ask: boolean): Promise<Answer<Project[]>> {
    const read = list.empty ? NO_LIST : await list.settle(ask ? EMPTY : null, withPassphrase(passphrase));
    if (!read.ok) return read;
    const projects: Project[] = [];
    for (const cards of read.body ? inParts(read.body.cards, limits.mostCards) : []) {
      const answer = await create({ ...NO_REMARKS, ...(projects.length === 0 && read.body), cards });
      if (!answer.ok) return answer;
      projects.push(answer.body);
    }
    return { ok: true, body: projects };
  }

  async function start({ files = [] as Brought[], ask = false }) {
    const [first, ...others] = (await attempt(() => createAll(ask)))?.body ?? [];
    if (!first) return;
    list.done();
    if (files.length > 0) first.intake.addFiles(files);
    if (others.length > 0) first.intake.remark({ notes: [t().list.madeDecks(others.length + 1)] });
    goTo(`studio=${first.deck.id}`);
  }

  function submit(event: Event) {
    event.preventDefault();
    void (list.empty ? attempt(async () => refusal("no_words")) : start({ ask: true }));
  }

  function bring(files: Brought[]) {
    const [only] = files.length === 1 ? sortOut(files).lists : [];
    if (only) list.open(only.file);
    else void start({ files });
  }

  const held = useDropping(bring);
  const pick = (files: File[]) => bring(chosen(files));
  return (
    <form class={`panel stack studio-start ${held ? "studio-held" : ""}`} onSubmit={submit}>
      <ListField list={list} refused={refused?.code === "no_words" && !list.empty ? null : refused}>
        <TooMany list={list} into={EMPTY} most={limits.mostCards}>
          <button type="button" class="button small" aria-disabled={busy} onClick={() => start({})}>
            {t().list.split(inParts(ticked(list), limits.mostCards).length)}
          </button>
        </TooMany>
      </ListField>
      {terms.passphrase && <PassphraseField value={passphrase} onInput={setPassphrase} />}
      {terms.full && !refused && <Refused refusal={refusal("storage_full")} />}
      <button type="submit" class="button primary large" aria-disabled={busy}>
        {busy ? t().studio.making : t().studio.makeMyDeck}
      </button>
      {list.empty && (
        <>
          <p class="studio-divider">{t().studio.orStartFrom}</p>
          <div class="row fill">
            <FileButton kind="files" label={t().studio.picturesOrFiles} onPick={pick} />
            <FileButton kind="folder" label={t().studio.folder} onPick={pick} />
            <button type="button" class="button small" onClick={() => start({})}>
              <Icon name="brush" />
              {t().studio.blankDeck}
            </button>
          </div>
        </>
      )}
      {!terms.keepsData && <p class="note">{t().studio.keepsNoData}</p>}
    </form>
  );
}

/** The first screen asks for one thing: the words. */
export function Start({ terms, back }: { terms: Terms; back: Way }) {
  const list = useList("", terms.limits, {});
  const cards = list.answer?.ok ? list.answer.body.cards : [];
  const names = ticked(list).flatMap((place) => cards[place]?.name || []);
  const { fewestCards, mostCards } = terms.limits;
  const count =
    names.length > mostCards
      ? t().deckTools.cardCount(names.length)
      : t().studio.soFar(names.length, fewestCards);
  const shown = names.length > 0 ? names : t().list.sampleList.split("\n");
  return (
    <DeckScreen name="deck-festive studio" back={back}>
      <div class="deck-hero">
        <div class="deck-heading">
          <Fan
            cards={shown
              .slice(0, 5)
              .map((name, icon) => <CardFace key={icon} icon={icon} name={name} src={null} />)}
          />
          <h1 tabIndex={-1}>{t().studio.makeADeck}</h1>
          <p role="status">{names.length > 0 ? count : t().studio.tagline}</p>
          {myDecks.value.length > 0 && (
            <a class="button ghost small" href="#mine">
              {t().studio.myThings}
            </a>
          )}
        </div>
        {terms.open ? <Form terms={terms} list={list} /> : <p class="panel">{t().studio.studioOff}</p>}
      </div>
    </DeckScreen>
  );
}
