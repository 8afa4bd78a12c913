import { t } from "../../../i18n";
import { deckOf } from "../../../net/decks";
import { deckSize } from "../../../state/board";
import { matchResult } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { DeckCredit } from "../../../ui/Credits";
import { MatchPodium } from "../../play/match/MatchPodium";
import { SavePicture } from "../../play/match/SavePicture";
import { HostAway } from "../../play/room/Status";
import { WinningBoard } from "../../play/room/wins/WinningBoard";
import { sharing } from "../../play/room/wins/winner-lines";
import { Fairness } from "../fairness/Fairness";
import { Scoreboard } from "../scoreboard/Scoreboard";
import { Join } from "./Join";
import { Places } from "./Places";
import { Podium, Prizes, STEPS } from "./Podium";

const MOST_SCORES = 5;

export function BigResult({ room }: { room: Room }) {
  const { result, winners } = room;
  const deck = deckOf(room.roundDeck);
  const standings = matchResult(room);
  const staged = winners.some(({ stage = 1 }) => stage > 1);
  return (
    <div class={`stage ${result ? "" : "unwon"}`}>
      <div class="big-verdict verdict">
        <HostAway room={room} />
        <h1 tabIndex={-1}>{standings ? t().match.over : result ? t().room.bingo : t().room.roundOver}</h1>
        {standings ? (
          <>
            <MatchPodium standings={standings} />
            <SavePicture room={room} standings={standings} />
          </>
        ) : result ? (
          staged ? (
            <Prizes winners={winners} />
          ) : (
            <Podium winners={winners} />
          )
        ) : (
          <p class="announcement none">{t().room.noWinner(deckSize(room))}</p>
        )}
        {room.winnerCount > STEPS && (
          <p class="winner-count">{t().bigScreen.winnerCount(room.winnerCount)}</p>
        )}
      </div>
      {!staged && <Places places={sharing(winners).slice(STEPS)} />}
      {result && (
        <div class="table">
          <WinningBoard deck={deck} board={result.board} cells={result.cells} />
        </div>
      )}
      <div class="big-scores">
        <div class="panel stack">
          <Scoreboard room={room} most={MOST_SCORES} />
          <Fairness room={room} />
        </div>
        <div class="tray">
          <Join room={room} />
        </div>
      </div>
      <div class="small-print">
        <DeckCredit deck={deck} />
      </div>
    </div>
  );
}
