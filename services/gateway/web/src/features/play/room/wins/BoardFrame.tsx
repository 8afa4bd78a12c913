import type { ComponentProps } from "preact";
import type { Deck } from "../../../../net/decks";
import { ballsOf, LETTERS } from "../../../../state/board";

/** What any board's rows lie in. A 75-ball board has its letters over them. */
export function BoardFrame({ deck, children, ...rest }: { deck: Deck | null } & ComponentProps<"div">) {
  const balls = ballsOf(deck);
  return (
    <div {...rest} class={`board ${rest.class ?? ""} ${balls ? `numbers of-${balls}` : ""}`}>
      {balls === 75 && (
        <p class="letters" aria-hidden="true">
          {LETTERS.map((letter, column) => (
            <span key={letter} class={`ground-${column}`} data-letters={letter} />
          ))}
        </p>
      )}
      {children}
    </div>
  );
}
