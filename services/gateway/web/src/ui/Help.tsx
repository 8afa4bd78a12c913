import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { type Deck, deckList, deckOf, refreshDeckList } from "../net/decks";
import { DEFAULT_DECK } from "../net/entry";
import { boardSize, deckSize, patternsFor } from "../state/board";
import { state } from "../state/store";
import { Card } from "./Card";
import { DeckCredit } from "./Credits";
import { Dialog } from "./Dialog";
import { Marker } from "./Marker";
import { PatternDiagram, PatternList } from "./Patterns";

function shownDeck(): Deck | null {
  const shown = state.value.room?.deck ?? deckList.value.find(({ id }) => id === DEFAULT_DECK);
  return shown ? deckOf(shown) : null;
}

export function Steps() {
  const deck = shownDeck();
  return (
    <ol class="steps">
      {t()
        .common.steps(deckSize(state.value.room))
        .map(([title, text], step) => (
          <li key={title}>
            <span class="slot" aria-hidden="true">
              {step < 2 ? <Card deck={deck} icon={0} /> : <PatternDiagram pattern="row" />}
              {step === 1 && <Marker deck={deck} />}
            </span>
            <p>
              <b>{title}</b>
              {text}
            </p>
          </li>
        ))}
    </ol>
  );
}

export function Help({ onClose }: { onClose(): void }) {
  useEffect(() => void refreshDeckList(), []);
  const patterns = state.value.room?.goal.pattern ?? patternsFor(boardSize(null));
  return (
    <Dialog title={t().common.howToPlay} onClose={onClose}>
      <div class="stack">
        <Steps />
        <p class="note">{t().common.keyboardHelp}</p>
        <section>
          <h3 class="label">{t().common.winningPatterns}</h3>
          <PatternList patterns={patterns} />
        </section>
        <section class="note">
          <h3 class="label">{t().common.credits}</h3>
          <DeckCredit deck={shownDeck()} />
          <p>{t().common.designBy}</p>
          <p>{t().common.fontsBy}</p>
          <a href="licences.txt" target="_blank" rel="noreferrer">
            {t().common.licences}
          </a>
        </section>
      </div>
    </Dialog>
  );
}
