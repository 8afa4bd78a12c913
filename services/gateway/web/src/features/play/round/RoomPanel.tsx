import { wide } from "../../../browser/media";
import { t } from "../../../i18n";
import { playerCount } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { paceWords, SpeedPicker } from "../../host/setup/Pickers";
import { InviteTools, PlayerActions, RoundTools } from "../../host/tools/Tools";
import { BotsButton } from "../bots/BotsButton";
import { ComplaintButton } from "../complaint/Complaint";
import { Invite } from "../room/invite/Invite";
import { ExitButton } from "../room/Leaving";
import { NameForm, takesNames } from "../room/people/NameForm";
import { Players } from "../room/people/Players";
import { RestartButton } from "../room/RoomButtons";
import { ClaimCode, Prizes } from "../room/wins/Prizes";
import { MyBoard } from "../tabla/MyBoard";

/** All of a round that is not needed at a glance. */
export function RoomPanel({ room }: { room: Room }) {
  return (
    <div class="stack">
      <ClaimCode room={room} />
      <section>
        <h2 class="label">{t().room.howToWin}</h2>
        <Prizes room={room} />
      </section>
      <section>
        <h2 class="label">
          {t().common.players} · {playerCount(room)}
        </h2>
        <Players room={room} Actions={PlayerActions} />
      </section>
      <BotsButton room={room} />
      <details>
        <summary>{t().room.myBoard}</summary>
        <MyBoard room={room} />
      </details>
      {room.isHost ? (
        <SpeedPicker room={room} />
      ) : (
        <p class="note">{t().room.callSpeed + t().common.colon + paceWords(room)}</p>
      )}
      <RoundTools room={room} />
      {!room.isPublic && (
        <details>
          <summary>{t().room.invite}</summary>
          <Invite room={room}>
            <InviteTools room={room} />
          </Invite>
        </details>
      )}
      {takesNames(room) && (
        <details>
          <summary>{t().common.yourName}</summary>
          <NameForm room={room} />
        </details>
      )}
      <div class="row fill">
        {room.isHost && <RestartButton room={room} class="small" />}
        <ComplaintButton room={room} />
        {!wide.value && <ExitButton room={room} class="small" />}
      </div>
    </div>
  );
}
