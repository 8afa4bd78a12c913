import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { deckOf } from "../../../net/decks";
import { matchResult, playerCount } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confetti } from "../../../ui/Confetti";
import { DeckCredit } from "../../../ui/Credits";
import { useNow } from "../../../ui/hooks";
import { Screen } from "../../../ui/Screen";
import { GameSetup } from "../../host/setup/GameSetup";
import { InviteTools, PlayerActions, ResultTools } from "../../host/tools/Tools";
import { BotsButton } from "../bots/BotsButton";
import { MatchPodium } from "../match/MatchPodium";
import { roundName } from "../match/round-name";
import { SavePicture } from "../match/SavePicture";
import { GalleryButton } from "../room/GalleryButton";
import { Invite } from "../room/invite/Invite";
import { ExitButton } from "../room/Leaving";
import { Cheers } from "../room/people/Cheers";
import { NameForm, wantsName } from "../room/people/NameForm";
import { Players } from "../room/people/Players";
import { RestartButton, ReviewButton } from "../room/RoomButtons";
import { HostAway, News, secondsOf } from "../room/Status";
import { ClaimCode } from "../room/wins/Prizes";
import { Winners } from "../room/wins/Winners";
import { WinningBoard } from "../room/wins/WinningBoard";
import { MyBoard } from "../tabla/MyBoard";
import { CheckedCards, OwnBoard } from "./Ending";
import "./result.css";

function NextRound({ room }: { room: Room }) {
  const now = useNow(room.nextRoundAt !== null);
  if (room.isHost) return <RestartButton room={room} class="gold" />;
  if (!room.isPublic) return <p>{t().result.waitForRestart}</p>;
  const seconds = room.nextRoundAt === null ? 0 : secondsOf(room.nextRoundAt - now);
  return <p role="timer">{seconds > 0 ? t().result.nextRoundIn(seconds) : t().result.nextRoundSoon}</p>;
}

function Between({ room }: { room: Room }) {
  const { result, isHost, isPublic } = room;
  // Someone who came by an invite just now has had no lobby.
  const [naming] = useState(wantsName(room));
  return (
    <div class="panel stack">
      {naming && <NameForm room={room} />}
      <ResultTools room={room} />
      {result && room.boards.length > 0 && result.winnerId !== room.seat?.id && (
        <details>
          <summary>{t().room.winningBoard}</summary>
          <div class="table">
            <WinningBoard deck={deckOf(room.roundDeck)} board={result.board} cells={result.cells} />
          </div>
        </details>
      )}
      <details>
        <summary>{t().room.myBoard}</summary>
        <MyBoard room={room} />
      </details>
      {isHost && (
        <details>
          <summary>{t().result.nextRoundSetup}</summary>
          <GameSetup room={room} />
        </details>
      )}
      <details>
        <summary>
          {t().common.players} · {playerCount(room)}
        </summary>
        <div class="stack">
          <Players room={room} Actions={PlayerActions} />
          <BotsButton room={room} />
          {!naming && <NameForm room={room} />}
          {!isPublic && (
            <Invite room={room}>
              <InviteTools room={room} />
            </Invite>
          )}
        </div>
      </details>
      {isHost && <ReviewButton room={room} class="small" />}
    </div>
  );
}

export function Result({ room }: { room: Room }) {
  const { result } = room;
  const won = room.ownWins.some(({ round }) => round === room.round);
  const standings = matchResult(room);
  const champion = standings?.some(
    ({ id, points }) => id === room.seat?.id && points > 0 && points === standings[0]?.points,
  );
  return (
    <Screen name="result">
      <div class="verdict">
        <HostAway room={room} />
        <News />
        {standings ? (
          <>
            <h1 tabIndex={-1}>{champion ? t().result.youWon : t().match.over}</h1>
            <MatchPodium standings={standings} />
            <SavePicture room={room} standings={standings} />
          </>
        ) : (
          <h1 tabIndex={-1}>{won ? t().result.youWon : result ? t().room.bingo : t().room.roundOver}</h1>
        )}
        {room.match && <p class="note">{roundName(room)}</p>}
        <Winners room={room} />
        <ClaimCode room={room} />
        {result && !standings && <CheckedCards room={room} result={result} />}
      </div>
      <OwnBoard room={room} />
      <div class="next row fill">
        <NextRound room={room} />
        <ExitButton room={room} class="ghost" />
      </div>
      <div class="between stack">
        <Cheers room={room} />
        <Between room={room} />
        <div class="room-foot">
          <DeckCredit deck={deckOf(room.roundDeck)} />
          <GalleryButton deck={room.roundDeck} />
        </div>
      </div>
      {result && <Confetti />}
    </Screen>
  );
}
