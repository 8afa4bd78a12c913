import { backend } from "../../../browser/backend";
import type { SavedGame } from "../../../protocol.gen";
import type { Room } from "../../../state/state";
import { Picture } from "../../../ui/Picture";
import "./saved-games.css";

export function GameLogo({ saved }: { saved: SavedGame | null }) {
  return saved?.logo ? <Picture class="game-logo" src={`${backend}/logos/${saved.logo}`} /> : null;
}

/** A saved game's logo and title. */
export function SavedHeading({ room: { saved } }: { room: Room }) {
  if (!saved?.title && !saved?.logo) return null;
  return (
    <p class="saved-heading">
      <GameLogo saved={saved} />
      <bdi>{saved.title}</bdi>
    </p>
  );
}
