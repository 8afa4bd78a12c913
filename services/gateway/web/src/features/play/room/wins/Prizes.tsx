import { t } from "../../../../i18n";
import { claimCode } from "../../../../state/selectors";
import type { Room } from "../../../../state/state";
import { PatternDiagram, PatternList } from "../../../../ui/Patterns";
import { goalLine, namesOf, placeLine, sharing } from "./winner-lines";

/** What is played for: the patterns, or each stage with who has won it. */
export function Prizes({ room }: { room: Room }) {
  const { stages } = room.settings;
  const dealt = room.phase !== "lobby";
  const places = sharing(dealt ? room.winners : []);
  if (stages.length === 0) {
    return (
      <div class="stack">
        <PatternList patterns={room.goal.pattern} />
        {places.map((sharers) => (
          <p key={sharers[0]?.place} class="banner won">
            {placeLine(sharers)}
          </p>
        ))}
      </div>
    );
  }
  return (
    <ol class="prizes">
      {stages.map((patterns, index) => {
        const now = dealt && room.goal.stage === index + 1;
        const won = places.filter(([first]) => (first?.stage ?? 1) === index + 1);
        return (
          <li key={index} aria-current={now ? "step" : undefined}>
            <PatternDiagram pattern={patterns[0] ?? "row"} />
            <p>
              <b>
                {t().room.prize(index + 1)} {now && <span class="tag host">{t().room.playedNow}</span>}
              </b>
              {won.length > 0 ? t().room.wonBy(won.map(namesOf).join("; ")) : goalLine(patterns)}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

export function ClaimCode({ room }: { room: Room }) {
  const code = claimCode(room);
  if (!code) return null;
  return (
    <p class="claim-code">
      {t().room.claimCode} <b translate={false}>{code}</b>
    </p>
  );
}
