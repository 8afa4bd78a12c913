/** What is done to a saved game, with "My things" kept in step. */

import { preferences } from "../../../browser/preferences";
import { act } from "../../../net/actions";
import type { Fields } from "../../../net/connection";
import { deckOf, deckTitle } from "../../../net/decks";
import { send } from "../../../net/session";
import type { Room } from "../../../state/state";
import { listen, state } from "../../../state/store";
import { forgetGame, rememberedGame, rememberGame } from "./list";

function noteUse(room: Room | null): void {
  const game = room && rememberedGame(room.code);
  if (!game || !room.saved) return;
  rememberGame(game.code, { ...game, title: room.saved.title, startsAt: room.saved.startsAt });
}

listen((event, { room }, before) => {
  if (room?.saved !== before.room?.saved) noteUse(room);
  if (event.type === "gameEnded" && event.data.reason === "deleted" && before.room)
    forgetGame(before.room.code);
});

function keep(code: string, hostKey: string): void {
  rememberGame(code, { hostKey });
  noteUse(state.peek().room);
}

/** The deck gives the first title, so that saving takes one tap. */
export async function saveGame(room: Room): Promise<boolean> {
  const deck = deckOf(room.deck);
  const title = room.saved || !deck ? {} : { title: deckTitle(deck) };
  const answer = await act("saveRoom", { code: room.code, ...title });
  if (answer.ok) keep(room.code, answer.hostKey);
  return answer.ok;
}

export async function openGame(hostKey: string) {
  const { name } = preferences.peek();
  const answer = await send("openRoom", { hostKey, ...(name && { name }) });
  if (answer.ok) keep(answer.lobbyCode, hostKey);
  return answer;
}

export function describeGame({ code }: Room, change: Fields<"describeRoom">) {
  return act("describeRoom", { code, ...change });
}

export async function replaceHostLink({ code }: Room): Promise<boolean> {
  const answer = await act("replaceHostKey", { code });
  if (answer.ok) keep(code, answer.hostKey);
  return answer.ok;
}
