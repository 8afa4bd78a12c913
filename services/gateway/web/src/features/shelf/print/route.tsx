/** `#print=DECK` makes a PDF of boards or cards. It needs no room, and rooms print with it too. */

import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { goTo, type RouteProps } from "../../../browser/address";
import { t } from "../../../i18n";
import { language } from "../../../i18n/format";
import { configure } from "../../../net/actions";
import { type Deck, deckTitle } from "../../../net/decks";
import type { Room } from "../../../state/state";
import { state } from "../../../state/store";
import { Icon } from "../../../ui/Icon";
import { DeckScreen, NoDeck } from "../../make/deck-tools/DeckScreen";
import { useDeck } from "../../make/deck-tools/hooks";
import { LAST_PLACE } from "../printed/numbers";
import { type Choices, firstChoices, keepChoices, placesOf, sheetsOf } from "./choices";
import { useDownload } from "./download";
import { Options } from "./Options";
import { Preview } from "./Preview";
import { keepProgress, type Progress, progressOf } from "./series";
import { fontsReady } from "./sheets/type";
import "./print.css";

/** Words that were measured in a stand-in font would not fit. */
const canMeasure = signal(false);
void fontsReady()
  .catch((error) => console.warn("The display face did not load, so the system's is printed.", error))
  .then(() => {
    canMeasure.value = true;
  });

function Printing({ deck, room }: { deck: Deck; room: Room | null }) {
  const [choices, setChoices] = useState(() => firstChoices(deck, room));
  const [printed, setPrinted] = useState<Progress | null>(null);
  const [saved, setSaved] = useState<string | null>(null);
  const [elsewhere, setElsewhere] = useState(0);
  const { done, download } = useDownload();
  // Another tab may print the same deck meanwhile.
  useEffect(() => {
    const look = ({ key }: StorageEvent) => key?.endsWith(".printed") && setElsewhere(Math.random());
    addEventListener("storage", look);
    return () => removeEventListener("storage", look);
  }, []);
  const stored = useMemo(() => progressOf(deck, choices.kind), [deck, choices.kind, elsewhere]);
  const progress = printed?.kind === stored.kind && printed.made > stored.made ? printed : stored;
  const sheets = useMemo(
    () => sheetsOf(deck, room, choices, progress),
    [deck, choices, progress, language.value],
  );

  function choose(change: Partial<Choices>) {
    setChoices({ ...choices, ...change });
    keepChoices({ ...choices, ...change });
    setSaved(null);
  }

  async function save() {
    const places = choices.what === "boards" ? placesOf(choices, progress) : null;
    const contents = places ? t().print.boardsFromTo(places.first, places.last) : t().print.cutOuts;
    if (sheets.length === 0 || !(await download(sheets, `${choices.title || deckTitle(deck)} - ${contents}`)))
      return;
    setSaved(t().print.saved(contents));
    if (!places || places.last <= progress.made) return;
    const next = { ...progress, made: places.last };
    keepProgress(deck, next);
    setPrinted(next);
    // A room waits for its paper boards, so it is told of new ones.
    const paperBoards = Math.min(LAST_PLACE, (room?.settings.paperBoards ?? 0) + places.last - progress.made);
    if (room) void configure(room, { paperBoards });
  }

  return (
    <div class="print-desk">
      <h1 tabIndex={-1}>
        <span>{t().print.print}</span> <bdi>{deckTitle(deck)}</bdi>
      </h1>
      <Preview sheets={sheets} />
      <Options deck={deck} choices={choices} progress={progress} choose={choose} />
      <div class="print-download">
        <div role="status">
          {saved && (
            <p class="print-saved">
              {saved}{" "}
              {!room && <a href={`#just-call=${encodeURIComponent(deck.version)}`}>{t().print.callThem}</a>}
            </p>
          )}
        </div>
        <button
          type="button"
          class="button gold large"
          aria-disabled={done !== null || sheets.length === 0}
          onClick={save}
        >
          <Icon name="download" />
          {done === null ? t().print.downloadPdf : t().print.making(done + 1, sheets.length)}
        </button>
      </div>
    </div>
  );
}

export default function Print({ fields, close }: RouteProps) {
  const { name, answer } = useDeck(fields);
  const { room } = state.value;
  const back = room
    ? { label: t().deckTools.backToGame, go: close }
    : { label: t().deckTools.theDeck, go: () => goTo(`deck=${encodeURIComponent(name)}`) };
  if (!answer?.ok || !canMeasure.value) return <NoDeck refusal={answer?.ok ? null : answer} back={back} />;
  const deck = answer.body;
  const hosted = room?.isHost && room.deck.version === deck.version ? room : null;
  return (
    <DeckScreen name="print" back={back}>
      <Printing key={`${deck.version} ${hosted?.code}`} deck={deck} room={hosted} />
    </DeckScreen>
  );
}
