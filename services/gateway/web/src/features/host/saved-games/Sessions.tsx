/** The two ways back to a lobby: with the same players and points, or with none. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { act, here } from "../../../net/actions";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { closeHostDialog } from "../tools/HostDialog";

type Props = { room: Room; class?: string };

export function LobbyButton({ room, class: kind = "" }: Props) {
  const [asking, setAsking] = useState(false);
  const goBack = async () => (await act("backToLobby", here(room))).ok && closeHostDialog();
  if (room.phase === "lobby") return null;
  return (
    <>
      <button
        type="button"
        class={`button small ${kind}`}
        onClick={() => (inRound(room) ? setAsking(true) : goBack())}
      >
        {t().savedGames.backToLobby}
      </button>
      {asking && (
        <Confirm
          title={t().savedGames.lobbyTitle}
          text={t().savedGames.lobbyWarning}
          action={t().savedGames.stopRound}
          onConfirm={goBack}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function NewSessionButton({ room, class: kind = "" }: Props) {
  const [asking, setAsking] = useState(false);
  const { code, saved, round } = room;
  if (!saved || round === 0) return null;
  return (
    <>
      <button type="button" class={`button small ${kind}`} onClick={() => setAsking(true)}>
        {t().savedGames.newSession}
      </button>
      {asking && (
        <Confirm
          title={t().savedGames.newSessionTitle}
          text={t().savedGames.newSessionWarning}
          action={t().savedGames.beginSession}
          onConfirm={() => act("newSession", { code, session: saved.session })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
