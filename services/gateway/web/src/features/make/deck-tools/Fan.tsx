import type { ComponentChildren } from "preact";
import { CardBack } from "../../../ui/Card";

/** Five cards held as a hand. Backs stand in for those that are missing. */
export function Fan({ cards }: { cards: ComponentChildren[] }) {
  return (
    <div class="fan deck-fan" aria-hidden="true">
      {[0, 1, 2, 3, 4].map((index) => (
        <span key={index} class="slot" style={{ "--place": index - 2 }}>
          {cards[index] ?? <CardBack />}
        </span>
      ))}
    </div>
  );
}
