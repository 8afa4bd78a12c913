import { preferences } from "../../../browser/preferences";
import { act } from "../../../net/actions";
import type { Deck } from "../../../net/decks";
import { createGame } from "../../../net/entry";
import type { RoomSettings } from "../../../protocol.gen";
import { ballsOf } from "../../../state/board";
import { callingFor } from "../../host/setup/presets";

const BOTS = 3;
const ANY_LINE: Partial<RoomSettings> = { pattern: ["row", "column", "diagonal"] };

/** Makes a room with bots in it and starts a round. Says whether there is now a room to show. */
export async function playAgainstBots(deck: Deck): Promise<boolean> {
  // Tickets have prizes of their own.
  const goal = ballsOf(deck) !== 90 && ANY_LINE;
  const made = await createGame(preferences.peek().name, {
    ...goal,
    ...callingFor("friends", deck),
    callSpeed: 3000,
    deck: deck.id,
  });
  if (!made.ok) return false;
  if ((await act("addBots", { count: BOTS })).ok) await act("startGame", {});
  return true;
}
