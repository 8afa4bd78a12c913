import { deckOf, pictureUrl } from "../../../../net/decks";
import { state } from "../../../../state/store";
import { Icon } from "../../../../ui/Icon";
import { Picture } from "../../../../ui/Picture";

interface Props {
  id: string;
  name: string;
  avatar?: number | null | undefined;
  bot?: boolean | undefined;
}

/** The player's card of the room's deck, or their initial if it has no picture or the room does not list them. */
export function Avatar({ id, name, avatar, bot }: Props) {
  const { room } = state.value;
  const cards = (room && deckOf(room.deck)?.cards) ?? [];
  const ground = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 6;
  const chosen = avatar ?? [room?.seat, ...(room?.players ?? [])].find((each) => each?.id === id)?.avatar;
  const card = cards[chosen ?? -1];
  return (
    <span
      class={`avatar ground-${ground} ${card?.crop ? "filled" : ""}`}
      aria-hidden="true"
      data-initial={card?.picture ? undefined : [...name][0]?.toUpperCase()}
    >
      {card?.picture && <Picture src={pictureUrl(card.picture)} />}
      {bot && <Icon name="robot" />}
    </span>
  );
}
