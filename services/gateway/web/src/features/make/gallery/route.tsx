/** `#gallery=DECK` shows every card of a deck, which is named by its id or by an edition's version. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { RouteProps } from "../../../browser/address";
import { isolate, listOf } from "../../../i18n";
import { type Deck, deckTitle, nameOf } from "../../../net/decks";
import { state } from "../../../state/store";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { DeckScreen, NoDeck, wayOut } from "../deck-tools/DeckScreen";
import { useFetched } from "../deck-tools/hooks";
import { deckPath } from "../deck-tools/request";
import { ReportButton } from "./Report";
import { Artist, Viewer } from "./Viewer";
import { t } from "./words";
import "./gallery.css";

/** More than this many are counted. Each is still named under their cards. */
const MOST_NAMED = 12;

function Cards({ deck }: { deck: Deck }) {
  const [shown, setShown] = useState<number | null>(null);
  return (
    <>
      <ol class="deck-grid gallery-cards">
        {deck.cards.map((card, icon) => (
          <li key={icon}>
            <button
              type="button"
              class="slot"
              aria-label={nameOf(deck, icon).text}
              onClick={() => setShown(icon)}
            >
              <Card deck={deck} icon={icon} />
            </button>
            <Artist card={card} />
          </li>
        ))}
      </ol>
      {shown !== null && <Viewer deck={deck} icon={shown} onShow={setShown} />}
    </>
  );
}

export default function Gallery({ fields, close }: RouteProps) {
  const answer = useFetched<Deck>(`${deckPath(fields.get("gallery") ?? "")}/deck.json`);
  // Nobody should miss the first calls because they were looking at the cards.
  const round = state.value.room?.round;
  const opened = useRef(round);
  useEffect(() => {
    if (opened.current !== undefined && round !== opened.current) close();
    opened.current = round;
  }, [round, close]);
  if (!answer?.ok) return <NoDeck refusal={answer} back={wayOut(close)} />;
  const deck = answer.body;
  const { artists, cards, licence } = deck;
  const named = artists.length > MOST_NAMED ? t().artistCount(artists.length) : listOf(artists.map(isolate));
  return (
    <DeckScreen name="deck-festive gallery" back={wayOut(close)}>
      <div class="deck-heading">
        <h1 tabIndex={-1} dir="auto">
          {deckTitle(deck) || t().untitled}
        </h1>
        {named && <p class="gallery-artists">{t().picturesBy(named)}</p>}
        <p>{[t().cardCount(cards.length), licence].filter(Boolean).join(" · ")}</p>
        {!state.value.room && (
          <a class="button gold" href={`#deck=${encodeURIComponent(deck.id)}`}>
            <Icon name="play" />
            {t().play}
          </a>
        )}
      </div>
      <Cards key={deck.version} deck={deck} />
      <ReportButton deck={deck} />
    </DeckScreen>
  );
}
