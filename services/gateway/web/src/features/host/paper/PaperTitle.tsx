import type { Room } from "../../../state/state";
import { Logo } from "../../../ui/Logo";
import { GameLogo } from "../saved-games/Heading";

/** A saved game's own logo and title, or else ours. */
export function PaperTitle({ saved }: Pick<Room, "saved">) {
  if (!saved?.title && !saved?.logo) return <Logo />;
  return (
    <b class="paper-title">
      <GameLogo saved={saved} />
      <bdi>{saved.title}</bdi>
    </b>
  );
}
