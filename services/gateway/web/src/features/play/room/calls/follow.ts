import { startShowingProgress } from "../people/nearness";
import { startAnnouncing } from "./announcer";
import { startSounds } from "./sounds";

/** Starts what listens to a room's events whichever of its screens is drawn. */
export function followRoom(): void {
  startAnnouncing();
  startSounds();
  startShowingProgress();
}
