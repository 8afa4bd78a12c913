import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { language } from "../../../i18n/format";
import { deckList, deckTitle, refreshDeckList } from "../../../net/decks";
import { voiceFor } from "../../../sound/voice";
import { DeckCredit } from "../../../ui/Credits";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Switch";
import { myDecks } from "../../make/my-decks/store";
import { calling, callingDeck, choices, choose, keptOffline, newGame, readAloud, speaks } from "./caller";
import { SPEEDS } from "./calling";
import { AskToShuffle, NewGameButton } from "./NewGame";

function DeckChoice() {
  const [asked, setAsked] = useState<string | null>(null);
  useEffect(() => void refreshDeckList(), []);
  const decks = [
    ...deckList.value.map((deck) => ({ id: deck.id, title: deckTitle(deck) })),
    ...myDecks.value.filter(({ title }) => title !== ""),
  ];
  const game = calling.value;
  const change = (id: string) => (game?.called ? setAsked(id) : newGame(id));
  return (
    <>
      <label class="field">
        <span class="label">{t().room.deck}</span>
        <select value={asked ?? game?.deck.id} onChange={(event) => change(event.currentTarget.value)}>
          {decks.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {asked && <AskToShuffle deck={asked} onClose={() => setAsked(null)} />}
    </>
  );
}

export function CallOptions({ onClose }: { onClose(): void }) {
  const { speedMs, verseFirst } = choices.value;
  const deck = callingDeck.value;
  return (
    <Dialog title={t().justCall.options} onClose={onClose}>
      <div class="stack">
        <label class="field">
          <span class="label">{t().room.callSpeed}</span>
          <select
            value={speedMs}
            onChange={(event) => choose({ speedMs: Number(event.currentTarget.value) })}
          >
            {SPEEDS.map((ms) => (
              <option key={ms} value={ms}>
                {t().room.speed(ms)}
              </option>
            ))}
          </select>
        </label>
        <DeckChoice />
        <div>
          <Switch
            label={t().justCall.verseFirst}
            on={verseFirst}
            onChange={(on) => choose({ verseFirst: on })}
          />
          <Switch label={t().justCall.aloud} on={speaks.value} onChange={readAloud} />
          {speaks.value && !voiceFor(language.value) && <p class="note">{t().common.noVoice}</p>}
        </div>
        <NewGameButton onDone={onClose} />
        <p class="note">{keptOffline.value ? t().justCall.worksOffline : t().justCall.needsConnection}</p>
        <DeckCredit deck={deck === "missing" ? null : deck} />
      </div>
    </Dialog>
  );
}
