import { wide } from "../../../browser/media";
import { paperBoards } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { CheckButton } from "../../host/paper/CheckDialog";
import { ExitButton } from "../room/Leaving";
import { Cheers } from "../room/people/Cheers";
import { Rivals } from "../room/people/Rivals";
import { ClaimCode } from "../room/wins/Prizes";
import { placeLine, sharing } from "../room/wins/winner-lines";

const RIVALS_ON_A_PHONE = 3;

/** Who has won so far, the latest first. The round's goals list them all. */
function WonSoFar({ room }: { room: Room }) {
  const places = sharing(room.winners).reverse();
  if (places.length === 0) return null;
  return (
    <p class="won-so-far">
      <Icon name="star" />
      <span>{places.map(placeLine).join(" · ")}</span>
    </p>
  );
}

/** The others at the table: a strip on a phone, and a column on a desktop. */
export function Company({ room }: { room: Room }) {
  if (!wide.value) {
    return (
      <div class="company">
        <WonSoFar room={room} />
        <ClaimCode room={room} />
        <Rivals room={room} most={room.winners.length > 0 ? 1 : RIVALS_ON_A_PHONE} />
        <Cheers room={room} folded />
      </div>
    );
  }
  return (
    <div class="company">
      <WonSoFar room={room} />
      <ClaimCode room={room} />
      <Rivals room={room} />
      <Cheers room={room} />
      <div class="row at-hand">
        {room.isHost && paperBoards(room) > 0 && <CheckButton />}
        <ExitButton room={room} class="ghost small" />
      </div>
    </div>
  );
}
