/** `#deck=ID` is a deck's play link. */

import type { RouteProps } from "../../../browser/address";
import { type Deck, deckTitle } from "../../../net/decks";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { DeckScreen, NoDeck, wayOut } from "../deck-tools/DeckScreen";
import { Fan } from "../deck-tools/Fan";
import { useFetched } from "../deck-tools/hooks";
import { PlayForm } from "../deck-tools/PlayForm";
import { deckPath } from "../deck-tools/request";
import { t } from "../deck-tools/words";
import { ReportButton } from "../gallery/Report";

export default function PlayLink({ fields, close }: RouteProps) {
  // A chat program may stick the sentence's full stop on the end.
  const id = (fields.get("deck") ?? "").replace(/[.,)]+$/, "");
  const answer = useFetched<Deck>(`${deckPath(id)}/deck.json`);
  if (!answer?.ok) return <NoDeck refusal={answer} back={wayOut(close)} />;
  const deck = answer.body;
  const painted = (icon: number) => Number(deck.cards[icon]?.picture !== null);
  const shown = [...deck.cards.keys()].sort((one, other) => painted(other) - painted(one)).slice(0, 5);
  return (
    <DeckScreen name="deck-festive play-link" back={wayOut(close)}>
      <div class="deck-hero">
        <div class="deck-heading">
          <Fan cards={shown.map((icon) => <Card key={icon} deck={deck} icon={icon} />)} />
          <h1 tabIndex={-1} dir="auto">
            {deckTitle(deck) || t().untitled}
          </h1>
          <p>{t().cardCount(deck.cards.length)}</p>
          <a class="button small ghost" href={`#gallery=${encodeURIComponent(deck.id)}`}>
            <Icon name="review" />
            {t().seeCards}
          </a>
        </div>
        <div class="panel">
          <PlayForm deck={deck.id} showRoom={close} />
        </div>
      </div>
      <ReportButton deck={deck} />
    </DeckScreen>
  );
}
