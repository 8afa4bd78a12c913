import { t } from "../../../i18n";
import { cardName, deckOf } from "../../../net/decks";
import type { Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { CallCard } from "../../play/room/calls/CallCard";
import { CallWords } from "../../play/room/calls/CallWords";

const RECENT = 4;

/** The current card, as large as there is room for. */
export function Call({ room }: { room: Room }) {
  return (
    <section class="big-call" aria-label={t().room.lastCall}>
      <div class="big-card" aria-hidden="true">
        <div class="slot">
          <CallCard room={room} />
        </div>
      </div>
      <div class="big-words">
        <CallWords room={room} />
      </div>
    </section>
  );
}

/** The calls before the current one, latest first. */
export function Recent({ room }: { room: Room }) {
  const deck = deckOf(room.roundDeck);
  const earlier = room.clue ? room.calledIcons : room.calledIcons.slice(0, -1);
  const icons = Array.from({ length: RECENT }, (_, back) => earlier.at(-1 - back));
  return (
    <div class="big-recent">
      <h2 class="label">{t().bigScreen.before}</h2>
      <div>
        {icons.map((icon, back) =>
          icon === undefined ? (
            <span key={`empty${back}`} class="slot" />
          ) : (
            <span key={icon} class="slot" role="img" aria-label={cardName(deck, icon)}>
              <Card deck={deck} icon={icon} />
            </span>
          ),
        )}
      </div>
    </div>
  );
}
