import { useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { configure } from "../../../net/actions";
import { boardSize, sizeOfDeck } from "../../../state/board";
import { paperBoards, playerCount } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { PatternDiagram, patternName } from "../../../ui/Patterns";
import { harderPattern, roundLength } from "./odds";
import "./odds.css";

/** The odds are those of shuffled calls, ready-made patterns, and boards that may hold any card. */
export function LengthHint({ room }: { room: Room }) {
  const { callOrder, pattern, stages } = room.settings;
  const known =
    callOrder === "shuffled" && !room.deck.balls && ![pattern, ...stages].flat().includes("drawn");
  return known ? <Outlook room={room} /> : null;
}

function Outlook({ room }: { room: Room }) {
  const { pattern, stages, places, tieWindowMs, callSpeed, callBy, answerAfterMs, boards } = room.settings;
  const inPlay = playerCount(room) * boards + paperBoards(room);
  const players = Math.ceil(inPlay / boards);
  const game = {
    players,
    boards,
    places,
    ties: tieWindowMs > 0,
    deckSize: sizeOfDeck(room.deck),
    side: boardSize(room),
  };
  const goals = stages.length > 0 ? stages : [pattern];
  const outlook = useMemo(() => {
    // A round of several prizes lasts at least as long as the hardest of them.
    const [longest] = goals
      .map((patterns) => roundLength({ ...game, patterns }))
      .sort((a, b) => b.typical - a.typical);
    return (
      longest && {
        ...longest,
        harder: stages.length > 0 ? null : harderPattern({ ...game, patterns: pattern }),
      }
    );
  }, [JSON.stringify([game, goals])]);
  if (!outlook || inPlay === 0) return null;

  const { typical, shortest, longest, harder } = outlook;
  const msPerCall = callSpeed + (callBy === "card" ? 0 : answerAfterMs);
  const timed = callSpeed > 0 && (callBy === "card" || answerAfterMs > 0);
  const seconds = (typical * msPerCall + goals.length * Math.min(places, players) * tieWindowMs) / 1000;
  return (
    <div class="length">
      <Icon name="clock" />
      <p>
        <b>
          {t().odds.lasts(typical)}
          {timed && ` · ${t().odds.duration(seconds)}`}
        </b>
        <span class="note">{t().odds.usually(shortest, longest, inPlay)}</span>
      </p>
      {harder && room.isHost && (
        <div class="harder">
          <p>{t().odds.tooShort(harder.typical)}</p>
          <button
            type="button"
            class="button small"
            onClick={() => configure(room, { pattern: [harder.pattern] })}
          >
            <PatternDiagram pattern={harder.pattern} />
            {t().odds.playFor(patternName(harder.pattern))}
          </button>
        </div>
      )}
    </div>
  );
}
