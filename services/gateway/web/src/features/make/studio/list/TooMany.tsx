import type { ComponentChildren } from "preact";
import { t } from "../../../../i18n";
import { Icon } from "../../../../ui/Icon";
import type { Content } from "../../deck-tools/types";
import { EMPTY } from "../model/changes";
import { takeIn } from "../model/taking-in";
import type { ListState } from "./use-list";

interface Props {
  list: ListState;
  /** The deck that the list is for. */
  into: Content;
  most: number;
  /** Another way out. */
  children?: ComponentChildren;
}

/** The places of the cards that are ticked. */
export function ticked({ answer, off }: ListState): number[] {
  return answer?.ok ? [...answer.body.cards.keys()].filter((place) => !off.has(place)) : [];
}

/** Asks which cards to play, when more are ticked than fit. */
export function TooMany({ list, into, most, children }: Props) {
  const cards = list.answer?.ok ? list.answer.body.cards : [];
  const places = ticked(list);
  if (into.cards.length + places.length <= most) return null;
  const { leftOut } = takeIn(into, { ...EMPTY, cards: places.flatMap((place) => cards[place] ?? []) }, most);
  if (leftOut === 0) return null;

  // Cards that the deck has already take no room, so they stay ticked.
  const known = new Set(into.cards.map(({ name }) => name));
  const fresh = places.filter((place) => !known.has(cards[place]?.name ?? ""));
  const room = Math.max(0, most - into.cards.length);
  const keepFirst = (order: number[]) => list.setOff(new Set([...list.off, ...order.slice(room)]));
  const shuffled = () =>
    fresh
      .map((place) => ({ place, lot: Math.random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ place }) => place);
  return (
    <div class="deck-alert mild list-too-many" tabIndex={-1}>
      <Icon name="warning" />
      <div>
        <p role="alert">{t().list.tooMany(leftOut, most)}</p>
        <div class="row fill">
          {children}
          <button type="button" class="button small" onClick={() => keepFirst(fresh)}>
            {t().list.first(room)}
          </button>
          <button type="button" class="button small" onClick={() => keepFirst(shuffled())}>
            {t().list.atRandom(room)}
          </button>
        </div>
      </div>
    </div>
  );
}
