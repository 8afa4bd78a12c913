import { t } from "../../../i18n";
import { deckSize, LETTERS, range } from "../../../state/board";
import type { Room } from "../../../state/state";

/** Every number of a game of balls, lit once it is called. */
export function HallBoard({ room }: { room: Room }) {
  const { calledIcons } = room;
  const balls = deckSize(room);
  const numbers = calledIcons.map((icon) => icon + 1).join(", ");
  const kind = (icon: number) =>
    icon === calledIcons.at(-1) ? "lit latest" : calledIcons.includes(icon) ? "lit" : "";
  return (
    <div
      class={`hall-board of-${balls}`}
      role="img"
      aria-label={numbers ? `${t().room.calls}: ${numbers}` : t().room.noCalls}
    >
      {range(balls).flatMap((icon) => [
        balls === 75 && icon % 15 === 0 && (
          <b key={`letter ${icon}`} class={`ground-${icon / 15}`} data-letters={LETTERS[icon / 15]} />
        ),
        <span key={icon} class={kind(icon)} data-letters={icon + 1} />,
      ])}
    </div>
  );
}
