import { displayName, t } from "../../../i18n";
import { deckOf } from "../../../net/decks";
import { sizeOfDeck } from "../../../state/board";
import { playerCount } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { DeckCredit } from "../../../ui/Credits";
import { Icon } from "../../../ui/Icon";
import { CopyButton } from "../../play/room/invite/CopyButton";
import { Avatar } from "../../play/room/people/Avatar";
import { HostAway } from "../../play/room/Status";
import { LengthHint } from "../odds/LengthHint";
import { SavedHeading } from "../saved-games/Heading";
import { Suggestions } from "../setup/Suggestions";
import { RevealButton } from "../tools/RevealButton";
import { PlayerActions, Rules } from "../tools/Tools";
import { Goals } from "./Goals";
import { Join } from "./Join";

const FAN = [22, 27, 0, 5, 45];
const SMALL_FAN = [1, 3, 0, 5, 7];

function Crowd({ room }: { room: Room }) {
  const listed = room.players.filter(({ isHost }) => room.settings.hostPlays || !isHost);
  const count = playerCount(room);
  if (count === 0) {
    return (
      <div class="crowd-empty">
        <div class="fan" aria-hidden="true">
          {(sizeOfDeck(room.deck) > Math.max(...FAN) ? FAN : SMALL_FAN).map((icon, index) => (
            <span key={icon} class="slot" style={{ "--place": index - 2 }}>
              <Card deck={deckOf(room.deck)} icon={icon} />
            </span>
          ))}
        </div>
        <h2>{t().bigScreen.waitingForPlayers}</h2>
      </div>
    );
  }
  const size = listed.length > 24 ? "many" : listed.length > 9 ? "some" : "few";
  return (
    <>
      <h2>{t().bigScreen.playerCount(count)}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <ul class={`big-names ${size}`} aria-label={t().common.players} tabIndex={0}>
        {listed.map((player) => (
          <li key={player.id} class={player.connected ? undefined : "away"}>
            <Avatar {...player} />
            <bdi>{displayName(player.name)}</bdi>
            {player.bot && <Icon name="robot" />}
            {player.connected && player.ready && !player.bot && <Icon name="check" />}
            <span class="unseen">
              {player.bot ? t().room.bot : !player.connected ? t().room.away : player.ready && t().room.ready}
            </span>
            <PlayerActions room={room} player={player} />
          </li>
        ))}
        {count > listed.length && <li class="rest">{t().common.andMore(count - listed.length)}</li>}
      </ul>
    </>
  );
}

export function BigLobby({ room }: { room: Room }) {
  return (
    <div class="stage">
      <section class="panel big-invite" aria-label={t().room.invite}>
        <Join room={room} />
        {room.isHost && (
          <div class="row">
            <RevealButton room={room} class={room.settings.hideCode ? "primary" : ""} />
            <CopyButton room={room} label={t().room.copyLink} link={room.shareUrl} />
          </div>
        )}
      </section>
      <section class="big-crowd">
        <HostAway room={room} />
        <SavedHeading room={room} />
        <Crowd room={room} />
      </section>
      <section class="big-goal tray">
        <Goals room={room} />
        <Rules room={room} />
        <LengthHint room={room} />
        <div class="suggestions">
          <Suggestions room={room} />
        </div>
      </section>
      <div class="small-print">
        <DeckCredit deck={deckOf(room.deck)} />
      </div>
    </div>
  );
}
