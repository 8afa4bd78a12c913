/** `#deck=ID` is a deck's page: its cards, who drew them, and all that can be done with it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { RouteProps } from "../../../browser/address";
import { t } from "../../../i18n";
import { type Deck, deckTitle, nameOf } from "../../../net/decks";
import { state } from "../../../state/store";
import { Card } from "../../../ui/Card";
import { DeckScreen, NoDeck } from "../../make/deck-tools/DeckScreen";
import { Fan } from "../../make/deck-tools/Fan";
import { useDeck } from "../../make/deck-tools/hooks";
import { Actions } from "./Actions";
import { Artists } from "./Artists";
import { ReportButton } from "./Report";
import { ShareButton } from "./ShareButton";
import { Viewer } from "./Viewer";
import "./deck.css";

/** Five cards from all through the deck, with pictures where it has them. */
function sampleOf({ cards }: Deck): number[] {
  const painted = [...cards.keys()].filter((icon) => cards[icon]?.picture);
  const pool = painted.length >= 5 ? painted : [...new Set([...painted, ...cards.keys()])].slice(0, 5);
  // The first card, which is often a deck's best known, lies on top.
  return [3, 1, 0, 2, 4].map((fifth) => pool[Math.floor((fifth * pool.length) / 5)] ?? 0);
}

function Facts({ deck: { cards, licence } }: { deck: Deck }) {
  const languages = new Set(cards.flatMap(({ names }) => Object.keys(names))).size;
  const facts = [
    t().deckTools.cardCount(cards.length),
    languages > 1 && t().deck.languageCount(languages),
    cards.some(({ clue, clues }) => clue || clues) && t().deck.withClues,
    licence,
  ];
  return <ul class="deck-facts">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>;
}

function Cards({ deck }: { deck: Deck }) {
  const [shown, setShown] = useState<number | null>(null);
  return (
    <>
      <ol class="deck-grid deck-cards" aria-label={t().deck.theCards}>
        {deck.cards.map((_, icon) => (
          <li key={icon}>
            <button
              type="button"
              class="slot"
              aria-label={nameOf(deck, icon).text}
              onClick={() => setShown(icon)}
            >
              <Card deck={deck} icon={icon} />
            </button>
          </li>
        ))}
      </ol>
      {shown !== null && <Viewer deck={deck} icon={shown} onShow={setShown} />}
    </>
  );
}

export default function DeckPage({ fields, close }: RouteProps) {
  const { name, answer } = useDeck(fields);
  const { room } = state.value;
  // Nobody should miss the first calls because they were looking at the cards.
  const opened = useRef(room?.round);
  useEffect(() => {
    if (opened.current !== undefined && room && room.round !== opened.current) close();
    opened.current = room?.round;
  }, [room?.round, close]);

  const back = { label: room ? t().deckTools.backToGame : t().deck.allDecks, go: close };
  if (!answer?.ok) return <NoDeck refusal={answer} back={back} />;
  const deck = answer.body;
  return (
    <DeckScreen key={deck.version} name="deck-festive deck-page" back={back}>
      <div class="deck-front">
        <Fan cards={sampleOf(deck).map((icon) => <Card key={icon} deck={deck} icon={icon} />)} />
        <div class="deck-heading">
          <h1 tabIndex={-1} dir="auto">
            {deckTitle(deck)}
          </h1>
          <Artists deck={deck} />
          <Facts deck={deck} />
        </div>
        <Actions deck={deck} name={name} showRoom={close} />
      </div>
      <div class="deck-cards-head">
        <h2>{t().deck.theCards}</h2>
        <ShareButton deck={deck} />
      </div>
      <Cards deck={deck} />
      <ReportButton deck={deck} />
    </DeckScreen>
  );
}
