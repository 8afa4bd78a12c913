import { t } from "../../../i18n";
import { deckOf } from "../../../net/decks";
import { inRound, matchResult, playerCount } from "../../../state/selectors";
import type { Board, Room } from "../../../state/state";
import { state } from "../../../state/store";
import { DeckCredit } from "../../../ui/Credits";
import { Logo } from "../../../ui/Logo";
import { Marker } from "../../../ui/Marker";
import { MatchPodium } from "../../play/match/MatchPodium";
import { Rivals } from "../../play/room/people/Rivals";
import { Headline } from "../../play/room/Status";
import { ShownBoard } from "../../play/room/wins/ShownBoard";
import { Winners } from "../../play/room/wins/Winners";
import { sharing } from "../../play/room/wins/winner-lines";
import { Verdict } from "../fairness/Fairness";
import { SavedHeading } from "../saved-games/Heading";
import { StartTime } from "../saved-games/Waiting";
import { Scoreboard } from "../scoreboard/Scoreboard";
import { Call, Recent } from "./Call";
import { Goals } from "./Goals";
import { Join } from "./Join";
import { Places } from "./Places";

const MOST_PLACES = 3;
const MOST_RIVALS = 3;

/** The streamer's own board, with what has been called on it. */
function HostBoard({ room, board }: { room: Room; board: Board }) {
  const deck = deckOf(room.roundDeck);
  const called = board.flat().map((icon) => room.calledIcons.includes(icon));
  return (
    <div class="table">
      <ShownBoard
        deck={deck}
        board={board}
        label={t().bigScreen.hostBoard}
        dress={(cell) =>
          called[cell] ? ["marked", <Marker key="bean" deck={deck} cell={cell} />] : ["", null]
        }
      />
    </div>
  );
}

function Round({ room }: { room: Room }) {
  return (
    <>
      <Call room={room} />
      <Headline room={room} />
      {room.hostCard ? <HostBoard room={room} board={room.hostCard} /> : <Recent room={room} />}
      <Goals room={room} />
      <Places places={sharing(room.winners).slice(-1)} />
      <Rivals room={room} most={MOST_RIVALS} />
    </>
  );
}

function Result({ room }: { room: Room }) {
  const standings = matchResult(room);
  if (standings) return <MatchPodium standings={standings} />;
  const places = sharing(room.winners);
  const firsts = places.filter(([winner]) => winner?.place === 1);
  return (
    <>
      {room.winnerCount > 1 ? (
        <Places places={firsts.length > 1 ? firsts : places.slice(0, MOST_PLACES)} />
      ) : (
        <Winners room={room} />
      )}
      {room.winnerCount > MOST_PLACES && (
        <p class="winner-count">{t().bigScreen.winnerCount(room.winnerCount)}</p>
      )}
      <Scoreboard room={room} most={MOST_PLACES} />
      <Verdict room={room} />
    </>
  );
}

/** A column on a clear ground with nothing to press, for a stream's browser source. It scales with its width. */
export function Overlay({ room }: { room: Room }) {
  const Part = room.asleep ? StartTime : inRound(room) ? Round : room.phase === "over" ? Result : Goals;
  const between = Part === StartTime || Part === Goals;
  const count = !room.asleep && t().bigScreen.playerCount(playerCount(room));
  return (
    <main class={`stream ${room.phase === "paused" ? "paused" : ""}`}>
      <div class="stream-head">
        <h1>
          <Logo />
        </h1>
        <p>{state.value.connection === "online" ? count : t().common.connecting}</p>
      </div>
      {between && <SavedHeading room={room} />}
      <Part room={room} />
      <Join room={room} />
      <DeckCredit deck={deckOf(between ? room.deck : room.roundDeck)} />
    </main>
  );
}
