import { t } from "../../../i18n";
import type { Score } from "../../../protocol.gen";
import { Icon } from "../../../ui/Icon";
import { Avatar } from "../room/people/Avatar";
import { stepsOf } from "./steps";
import "./match.css";

/** The end of a match. Its steps rise one by one, from the lowest. */
export function MatchPodium({ standings }: { standings: Score[] }) {
  const steps = stepsOf(standings);
  if (steps.length === 0) return <p class="announcement none">{t().match.nobodyScored}</p>;
  return (
    <ol class="match-podium" aria-label={t().match.result}>
      {steps.map(({ place, points, named, lines }) => (
        <li
          key={place}
          class={`place-${place} ${lines.length > 1 ? "shared" : ""}`}
          style={{ "--turn": steps.length - place }}
        >
          {place === 1 && <Icon name="crown" />}
          <span class="faces">
            {named.map((score) => (
              <Avatar key={score.id} {...score} />
            ))}
          </span>
          {lines.map((line) => (
            <bdi key={line}>{line}</bdi>
          ))}
          <p>
            <b>{place}</b> {t().scoreboard.points(points)}
          </p>
        </li>
      ))}
    </ol>
  );
}
