import { useState } from "preact/hooks";
import bowlUrl from "../../../art/bowl.svg?url";
import { t } from "../../../i18n";
import { claim } from "../../../net/actions";
import { hasBingo, isPicked, myPlace, playerCount } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confetti } from "../../../ui/Confetti";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Screen } from "../../../ui/Screen";
import { roundName } from "../match/round-name";
import { PaceButton, ReviewButton } from "../room/RoomButtons";
import { Headline } from "../room/Status";
import { Arrival } from "./Arrival";
import { Boards } from "./Boards";
import { Caller } from "./Caller";
import { Company } from "./Company";
import { RoomPanel } from "./RoomPanel";
import "./round.css";
import "./caller.css";
import "./tabletop.css";

function RoomButton({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="chip" onClick={() => setOpen(true)}>
        <Icon name="people" />
        <span class="unseen">{t().round.room}: </span>
        {playerCount(room)}
      </button>
      {open && (
        <Dialog title={roundName(room)} onClose={() => setOpen(false)}>
          <RoomPanel room={room} />
        </Dialog>
      )}
    </>
  );
}

export function Round({ room }: { room: Room }) {
  const place = myPlace(room);
  const wins = room.ownWins.filter(({ round }) => round === room.round).length;
  const lit = place === null && hasBingo(room);
  return (
    <Screen
      name={`round ${room.phase} by-${room.settings.callBy}`}
      title={roundName(room)}
      buttons={<RoomButton room={room} />}
    >
      <div class="tabletop" />
      <Caller room={room} />
      <Company room={room} />
      <div class="headline">
        <Arrival room={room} />
        <Headline room={room} />
      </div>
      <Boards room={room} />
      <div class="actions">
        <button type="button" class={`button gold bingo ${lit ? "lit" : ""}`} onClick={() => claim(room)}>
          {place === null ? t().room.bingo : t().room.place(place)}
        </button>
        {room.isHost && !isPicked(room) && <ReviewButton room={room} class="ghost tool" />}
        {(room.isHost || (room.isModerator && isPicked(room) && !room.clue)) && (
          <PaceButton room={room} class="ghost tool" />
        )}
      </div>
      <img class="bowl" src={bowlUrl} alt="" draggable={false} />
      {wins > 0 && <Confetti key={wins} />}
    </Screen>
  );
}
