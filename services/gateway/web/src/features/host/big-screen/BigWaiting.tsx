import { t } from "../../../i18n";
import type { Room } from "../../../state/state";
import { CardBack } from "../../../ui/Card";
import { GameLogo } from "../saved-games/Heading";
import { StartTime } from "../saved-games/Waiting";
import { Join } from "./Join";

/** A saved game that has no host yet. People can already come in, and wait. */
export function BigWaiting({ room }: { room: Room }) {
  return (
    <div class="stage">
      <section class="panel big-invite" aria-label={t().room.invite}>
        <Join room={room} />
      </section>
      <section class="big-crowd big-waiting">
        {room.saved?.logo ? (
          <GameLogo saved={room.saved} />
        ) : (
          <span class="slot">
            <CardBack />
          </span>
        )}
        <h2 dir="auto">{room.saved?.title || "Iconix Bingo"}</h2>
        <StartTime room={room} />
      </section>
    </div>
  );
}
