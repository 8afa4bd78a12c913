import { t } from "../../../i18n";
import { cardName, type Deck, deckOf, pictureUrl } from "../../../net/decks";
import { deckSize, range } from "../../../state/board";
import type { Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { Picture } from "../../../ui/Picture";

/** More places than this are too small to read from the back of a room. */
const MOST_PLACES = 60;
/** A larger deck's board grows by these steps, so that its cards seldom move. */
const STEPS = [24, 54, 96, 150];

/** The icon in each place: the whole deck in its own order, or of a large deck only the calls so far. */
function places(room: Room): (number | undefined)[] {
  const [size, { calledIcons }] = [deckSize(room), room];
  if (size <= MOST_PLACES) return range(size);
  const count = Math.min(size, STEPS.find((step) => step >= calledIcons.length) ?? size);
  return range(count).map((call) => calledIcons[call]);
}

function Uncalled({ deck, icon }: { deck: Deck | null; icon: number }) {
  const { picture, crop } = deck?.cards[icon] ?? {};
  return picture && <Picture src={pictureUrl(picture)} class={crop && "filling"} />;
}

/** The called cards, face up. One whose clue is still open looks like any that is to come. */
export function CallBoard({ room }: { room: Room }) {
  const deck = deckOf(room.roundDeck);
  const { calledIcons } = room;
  const icons = places(room);
  const columns = (aspect: number) => Math.ceil(Math.sqrt(icons.length * aspect));
  const names = calledIcons.map((icon) => cardName(deck, icon)).join(", ");
  return (
    <div
      class="call-board"
      style={{ "--narrow": columns(1.5), "--wide": columns(2.2) }}
      role="img"
      aria-label={names ? `${t().room.calls}: ${names}` : t().room.noCalls}
    >
      {icons.map((icon, place) => (
        <span key={place} class={icon !== undefined && icon === calledIcons.at(-1) ? "latest" : undefined}>
          {icon !== undefined &&
            (calledIcons.includes(icon) ? (
              <Card deck={deck} icon={icon} />
            ) : (
              <Uncalled deck={deck} icon={icon} />
            ))}
        </span>
      ))}
    </div>
  );
}
