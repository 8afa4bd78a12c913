import { t } from "../../../../i18n";
import { deckOf } from "../../../../net/decks";
import type { Room } from "../../../../state/state";
import { Card } from "../../../../ui/Card";

/** Every call of the round, in order. */
export function CallList({ room }: { room: Room }) {
  const deck = deckOf(room.roundDeck);
  if (room.calledIcons.length === 0) return <p>{t().room.noCalls}</p>;
  return (
    <ol class="call-list">
      {room.calledIcons.map((icon) => (
        <li key={icon}>
          <span class="slot">
            <Card deck={deck} icon={icon} />
          </span>
          {deck?.builtIn === false && <bdi class="note">{deck.cards[icon]?.artist}</bdi>}
        </li>
      ))}
    </ol>
  );
}
