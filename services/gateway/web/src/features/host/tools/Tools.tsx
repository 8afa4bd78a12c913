/** What the tools for classes and streams add to the players' own screens. */

import { t } from "../../../i18n";
import type { Player } from "../../../protocol.gen";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { Fairness, Seal } from "../fairness/Fairness";
import { ModerateButton } from "../moderation/ModeratorPage";
import { ModeratorsButton } from "../moderation/ModeratorsDialog";
import { RemoveButton } from "../moderation/Removal";
import { RosterButton } from "../moderation/Roster";
import { LengthHint } from "../odds/LengthHint";
import { CheckButton, canCheckCards } from "../paper/CheckDialog";
import { PrintButton } from "../paper/PrintButton";
import { ReportButton } from "../reports/ReportButton";
import { SavedHeading } from "../saved-games/Heading";
import { SaveButton } from "../saved-games/SaveButton";
import { LobbyButton, NewSessionButton } from "../saved-games/Sessions";
import { Scoreboard } from "../scoreboard/Scoreboard";
import { Options } from "../setup/Options";
import { Suggestions } from "../setup/Suggestions";
import { RevealButton } from "./RevealButton";
import { ScreensButton } from "./ScreensDialog";

type Props = { room: Room };

/** The rules that differ from a plain game's. */
export function Rules({ room }: Props) {
  const { places, tieWindowMs, hints, generatedNames, callBy, boards, matchRounds } = room.settings;
  const rules = [
    matchRounds > 1 && t().tools.rules.match(matchRounds),
    t().tools.rules.callBy[callBy],
    boards > 1 && t().tools.rules.boards(boards),
    places > 1 && t().tools.rules.places(places),
    tieWindowMs > 0 && t().tools.rules.ties(tieWindowMs / 1000),
    hints && t().tools.rules.hints,
    generatedNames && t().tools.rules.names,
  ].filter(Boolean);
  if (rules.length === 0) return null;
  return (
    <ul class="rules">
      {rules.map((rule) => (
        <li key={rule} class="tag">
          {rule}
        </li>
      ))}
    </ul>
  );
}

function MoreOptions({ room }: Props) {
  return (
    <details>
      <summary>{t().tools.moreOptions}</summary>
      <div class="stack">
        <Options room={room} />
        <div class="row fill">
          <ScreensButton />
          <RosterButton />
          <ModeratorsButton />
          <PrintButton />
          <ReportButton room={room} />
          <SaveButton room={room} />
          <LobbyButton room={room} />
        </div>
      </div>
    </details>
  );
}

function HostTools({ room }: Props) {
  if (!room.isHost) return room.isModerator ? <ModerateButton /> : null;
  return (
    <>
      {canCheckCards(room) && <CheckButton />}
      {!inRound(room) && <NewSessionButton room={room} />}
      <MoreOptions room={room} />
    </>
  );
}

export function InviteTools({ room }: Props) {
  return (
    <>
      <SavedHeading room={room} />
      {room.settings.locked && (
        <p class="locked">
          <Icon name="lock" /> {t().tools.roomLocked}
        </p>
      )}
      {room.isHost && room.settings.hideCode && <RevealButton room={room} />}
    </>
  );
}

export function PlayerActions({ room, player }: Props & { player: Player }) {
  return room.isHost && player.id !== room.seat?.id ? <RemoveButton room={room} player={player} /> : null;
}

export function LobbyTools({ room }: Props) {
  return (
    <>
      <Rules room={room} />
      {room.isHost && <LengthHint room={room} />}
      <Suggestions room={room} />
      <HostTools room={room} />
    </>
  );
}

export function RoundTools({ room }: Props) {
  return (
    <>
      <Seal room={room} />
      <HostTools room={room} />
    </>
  );
}

export function ResultTools({ room }: Props) {
  return (
    <>
      <Scoreboard room={room} />
      <Fairness room={room} />
      <HostTools room={room} />
    </>
  );
}
