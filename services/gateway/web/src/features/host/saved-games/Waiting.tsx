/** What early arrivals see while a saved game sleeps. The `roomState` of its opening takes them in. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { leave } from "../../../net/actions";
import type { Room } from "../../../state/state";
import { report } from "../../../state/store";
import { CardBack } from "../../../ui/Card";
import { Screen } from "../../../ui/Screen";
import { ComplaintButton } from "../../play/complaint/Complaint";
import { NameForm } from "../../play/room/people/NameForm";
import { ClaimCode } from "../../play/room/wins/Prizes";
import { openGame } from "./commands";
import { GameLogo } from "./Heading";
import { rememberedGame } from "./list";
import { dayAndTime, fromNow } from "./times";

const TICK_MS = 10_000;
/** After this, a start time is last week's and would only mislead. */
const STALE_MS = 6 * 3600_000;

export function StartTime({ room }: { room: Room }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const startsAt = room.saved?.startsAt;
  if (!startsAt || now - startsAt > STALE_MS) return <p class="start-time">{t().savedGames.notOpen}</p>;
  return (
    <p class="start-time">
      <time dateTime={new Date(startsAt).toISOString()}>{dayAndTime(startsAt)}</time>
      <b>{startsAt > now ? t().savedGames.startsIn(fromNow(startsAt - now)) : t().savedGames.anyMoment}</b>
    </p>
  );
}

/** For a host who came by the invite, in a browser that has the host link. */
function OpenButton({ room }: { room: Room }) {
  const game = rememberedGame(room.code);
  async function open(hostKey: string) {
    const answer = await openGame(hostKey);
    if (!answer.ok) report(answer);
  }
  if (!game) return null;
  return (
    <button type="button" class="button gold" onClick={() => open(game.hostKey)}>
      {t().savedGames.openAsHost}
    </button>
  );
}

export function Waiting({ room }: { room: Room }) {
  const { saved, seat, settings } = room;
  return (
    <Screen name="doorway waiting-room">
      {saved?.logo ? (
        <GameLogo saved={saved} />
      ) : (
        <span class="slot">
          <CardBack />
        </span>
      )}
      <h1 tabIndex={-1} dir="auto">
        {saved?.title || t().savedGames.untitled}
      </h1>
      <StartTime room={room} />
      <div class="panel stack">
        <p>{t().savedGames.comeInByYourself}</p>
        {seat && (!settings.generatedNames || settings.requireName) && <NameForm room={room} />}
        <ClaimCode room={room} />
        <OpenButton room={room} />
      </div>
      <button type="button" class="button ghost small" onClick={leave}>
        {t().common.exitToMenu}
      </button>
      <ComplaintButton room={room} class="ghost" />
    </Screen>
  );
}
