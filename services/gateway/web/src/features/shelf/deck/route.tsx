/** `#deck=ID` is a deck's page: its cards, who drew them, and all that can be done with it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { RouteProps } from "../../../browser/address";
import { t } from "../../../i18n";
import { clueOf, type Deck, deckTitle, nameOf } from "../../../net/decks";
import { ballsOf } from "../../../state/board";
import { state } from "../../../state/store";
import { Card } from "../../../ui/Card";
import { DeckScreen, NoDeck } from "../../make/deck-tools/DeckScreen";
import { Fan } from "../../make/deck-tools/Fan";
import { useDeck, useFetched } from "../../make/deck-tools/hooks";
import { deckPath } from "../../make/deck-tools/request";
import type { Uses } from "../../make/deck-tools/types";
import { Actions } from "./Actions";
import { Artists } from "./Artists";
import { DownloadButton } from "./DownloadButton";
import { ReportButton } from "./Report";
import { ShareButton } from "./ShareButton";
import { Viewer } from "./Viewer";
import "./deck.css";

/** A sum or a capital fits under its card. A riddle is read with the card open. */
const SHORT_CLUE = 20;
/** Cards with only a number or a short word need less room. */
const SHORT_NAME = 6;

/** Its cover's cards, and others from all through the deck, with pictures where it has them. */
function sampleOf({ cards, cover = [] }: Deck): number[] {
  const painted = [...cards.keys()].filter((icon) => cards[icon]?.picture);
  const pool = painted.length > 0 ? painted : [...cards.keys()];
  const spread = [0, 1, 2, 3, 4].map((fifth) => pool[Math.floor((fifth * pool.length) / 5)] ?? 0);
  const chosen = [...new Set([...cover, ...spread, ...cards.keys()])];
  // The first, which is often a deck's best known, lies on top.
  return [3, 1, 0, 2, 4].map((place) => chosen[place] ?? 0);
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
  const clues = deck.cards.map((_, icon) => clueOf(deck, icon));
  const terse = deck.cards.every(({ picture, name }) => !picture && name.length <= SHORT_NAME);
  const captioned = clues.every((clue) => clue && clue.text.length <= SHORT_CLUE);
  return (
    <>
      <ol class={`deck-grid deck-cards ${terse ? "terse" : ""}`} aria-label={t().deck.theCards}>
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
            {captioned && (
              <p class="deck-caption" lang={clues[icon]?.lang} dir="auto">
                {clues[icon]?.text}
              </p>
            )}
          </li>
        ))}
      </ol>
      {shown !== null && <Viewer deck={deck} icon={shown} onShow={setShown} />}
    </>
  );
}

export default function DeckPage({ fields, close }: RouteProps) {
  const { name, answer } = useDeck(fields);
  const uses = useFetched<Uses>(answer?.ok ? `${deckPath(answer.body.id)}/uses.json` : null);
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
        <Actions deck={deck} name={name} allowed={uses?.ok ? uses.body.remix : "yes"} showRoom={close} />
      </div>
      <div class="deck-cards-head">
        <h2>{t().deck.theCards}</h2>
        <ShareButton deck={deck} />
        {uses?.ok && uses.body.download && <DownloadButton deck={deck} />}
      </div>
      <Cards deck={deck} />
      {deck.builtIn && !ballsOf(deck) && <p class="note deck-origin">{t().deck.modelWritten}</p>}
      <ReportButton deck={deck} />
    </DeckScreen>
  );
}
