import { t } from "../../../i18n";
import { deckOf } from "../../../net/decks";
import { playerCount } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { DeckCredit } from "../../../ui/Credits";
import { roundName } from "../../play/match/round-name";
import { Rivals } from "../../play/room/people/Rivals";
import { Headline } from "../../play/room/Status";
import { sharing } from "../../play/room/wins/winner-lines";
import { Seal } from "../fairness/Fairness";
import { Call, Recent } from "./Call";
import { CallBoard } from "./CallBoard";
import { Goals } from "./Goals";
import { HallBoard } from "./HallBoard";
import { Join } from "./Join";
import { Places } from "./Places";

const LATEST_PLACES = 3;
const MOST_RIVALS = 6;

export function BigRound({ room }: { room: Room }) {
  return (
    <div class="stage">
      <div class="big-headline">
        <Headline room={room} />
      </div>
      <Call room={room} />
      {room.roundDeck.balls ? <HallBoard room={room} /> : <CallBoard room={room} />}
      <div class="big-news">
        <Places places={sharing(room.winners).slice(-LATEST_PLACES)} />
        <Rivals room={room} most={MOST_RIVALS} />
      </div>
      <div class="big-aids tray">
        <Recent room={room} />
        <Goals room={room} />
        <Join room={room} />
      </div>
      <div class="small-print">
        <p class="note">
          {roundName(room)} · {t().bigScreen.playerCount(playerCount(room))}
        </p>
        <DeckCredit deck={deckOf(room.roundDeck)} />
        <Seal room={room} />
      </div>
    </div>
  );
}
