import { preferences } from "../../../browser/preferences";
import { act } from "../../../net/actions";
import { createGame } from "../../../net/entry";
import type { RoomSettings } from "../../../protocol.gen";
import { ballsOf } from "../../../state/board";

const BOTS = 3;
const ANY_LINE: Partial<RoomSettings> = { pattern: ["row", "column", "diagonal"] };

/** Makes a room with bots in it and starts a round. Says whether there is now a room to show. */
export async function playAgainstBots(deck: string): Promise<boolean> {
  // Tickets have prizes of their own.
  const goal = ballsOf({ id: deck }) !== 90 && ANY_LINE;
  const made = await createGame(preferences.peek().name, { ...goal, callSpeed: 3000, deck });
  if (!made.ok) return false;
  if ((await act("addBots", { count: BOTS })).ok) await act("startGame", {});
  return true;
}
