import { t } from "../../../i18n";
import { act, here } from "../../../net/actions";
import { deckOf } from "../../../net/decks";
import { playerCount } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { DeckCredit } from "../../../ui/Credits";
import { Steps } from "../../../ui/Help";
import { Icon } from "../../../ui/Icon";
import { Screen } from "../../../ui/Screen";
import { GameSetup } from "../../host/setup/GameSetup";
import { paceWords } from "../../host/setup/Pickers";
import { InviteTools, LobbyTools, PlayerActions } from "../../host/tools/Tools";
import { BotsButton } from "../bots/BotsButton";
import { ComplaintButton } from "../complaint/Complaint";
import { GalleryButton } from "../room/GalleryButton";
import { Invite } from "../room/invite/Invite";
import { ExitButton } from "../room/Leaving";
import { NameForm } from "../room/people/NameForm";
import { Players } from "../room/people/Players";
import { HostAway, News } from "../room/Status";
import { ClaimCode, Prizes } from "../room/wins/Prizes";
import { SiteLinks } from "../site/Site";
import { MyBoard } from "../tabla/MyBoard";
import "./lobby.css";

function Start({ room }: { room: Room }) {
  const waiting = room.waitingCount > 0;
  const start = (force: boolean) => act("startGame", { ...here(room), force });
  return (
    <>
      <p role="status">
        {waiting
          ? t().room.waitingFor(room.waitingCount)
          : room.count > 1
            ? t().room.allReady
            : t().lobby.alone}
      </p>
      <div class="row fill">
        <button type="button" class="button gold large" onClick={() => start(false)}>
          {t().room.startGame}
        </button>
        {room.count === 1 && <BotsButton room={room} class="ghost" />}
        {waiting && (
          <button type="button" class="button ghost small" onClick={() => start(true)}>
            {t().room.startAnyway}
          </button>
        )}
      </div>
    </>
  );
}

function Ready({ room }: { room: Room }) {
  const ready = room.seat?.ready ?? false;
  return (
    <>
      <p role="status">{ready ? t().lobby.waitForHost : t().lobby.sayReady}</p>
      <button
        type="button"
        class={`button large ${ready ? "green" : "gold"}`}
        aria-pressed={ready}
        onClick={() => act("ready", { ...here(room), ready: !ready })}
      >
        {ready && <Icon name="check" />}
        {t().room.ready}
      </button>
    </>
  );
}

function HowToPlay({ room }: { room: Room }) {
  return (
    <>
      <Steps />
      <div>
        <h3 class="label">{t().common.winningPatterns}</h3>
        <Prizes room={room} />
      </div>
      <div>
        <h3 class="label">{t().room.callSpeed}</h3>
        {paceWords(room)}
      </div>
    </>
  );
}

export function Lobby({ room }: { room: Room }) {
  const { isHost } = room;
  const invite = (
    <section class="panel stack">
      <h2>{t().room.invite}</h2>
      <Invite room={room}>
        <InviteTools room={room} />
      </Invite>
    </section>
  );
  const game = (
    <div class="stack">
      <section class="panel stack">
        <h2>{isHost ? t().lobby.setup : t().common.howToPlay}</h2>
        {isHost ? <GameSetup room={room} /> : <HowToPlay room={room} />}
        <LobbyTools room={room} />
      </section>
    </div>
  );
  return (
    <Screen name="lobby" title={t().room.lobby}>
      <HostAway room={room} />
      <News />
      <ClaimCode room={room} />
      <div class="columns">
        {isHost && game}
        <div class="stack">
          {isHost && invite}
          <section class="panel stack">
            <h2>
              {t().common.players} <span class="count">{playerCount(room)}</span>
            </h2>
            <NameForm room={room} />
            <Players room={room} Actions={PlayerActions} />
            {room.count > 1 && <BotsButton room={room} />}
            {/* A host has a game to set up, and a guest only time to pass. */}
            {isHost && (
              <details>
                <summary>{t().room.myBoard}</summary>
                <MyBoard room={room} />
              </details>
            )}
          </section>
          {!isHost && (
            <section class="panel stack">
              <h2>{t().room.myBoard}</h2>
              <MyBoard room={room} />
            </section>
          )}
          {!isHost && invite}
        </div>
        {!isHost && game}
      </div>
      <div class="room-foot">
        <DeckCredit deck={deckOf(room.deck)} />
        <GalleryButton deck={room.deck} />
        <ComplaintButton room={room} class="ghost" />
        <ExitButton room={room} class="ghost small" />
      </div>
      <SiteLinks />
      <div class="go">{isHost ? <Start room={room} /> : <Ready room={room} />}</div>
    </Screen>
  );
}
