import { preferences } from "../../../browser/preferences";
import { act } from "../../../net/actions";
import { createGame } from "../../../net/entry";
import type { RoomSettings } from "../../../protocol.gen";

const BOTS = 3;
const SETTINGS: Partial<RoomSettings> = { pattern: ["row", "column", "diagonal"], callSpeed: 3000 };

/** Makes a room with bots in it and starts a round. Says whether there is now a room to show. */
export async function playAgainstBots(deck: string): Promise<boolean> {
  const made = await createGame(preferences.peek().name, { ...SETTINGS, deck });
  if (!made.ok) return false;
  if ((await act("addBots", { count: BOTS })).ok) await act("startGame", {});
  return true;
}
