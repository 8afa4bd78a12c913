/** Puts what happens into words for screen readers. */

import { isolate, t } from "../../../../i18n";
import { cardName, deckOf } from "../../../../net/decks";
import { deckSize, sideOf } from "../../../../state/board";
import { hasBingo, inRound } from "../../../../state/selectors";
import type { GameEvent, Room } from "../../../../state/state";
import { listen } from "../../../../state/store";
import { announce, announcements } from "../../../../ui/announce";
import { goalLine, placeLine, winnerLine } from "../wins/winner-lines";
import { riddleOf } from "./riddle";

/** Where sighted players get a glow, it says where the picture is. */
function call(room: Room, icon: number): string {
  const name = cardName(deckOf(room.roundDeck), icon);
  const places = (room.settings.hints ? room.boards : []).flatMap((rows, board) => {
    const cell = rows.flat().indexOf(icon);
    const where = room.boards.length > 1 ? `${name}, ${t().room.boardNumber(board + 1)}` : name;
    return cell < 0
      ? []
      : [t().room.cell(where, Math.floor(cell / sideOf(rows)) + 1, (cell % sideOf(rows)) + 1)];
  });
  return places.join(". ") || name;
}

function newlyOneAway(room: Room, before: Room): string[] {
  const isNear = ({ rivals }: Room, id: string) =>
    rivals.some((each) => each.id === id && each.missing === 1);
  return room.players
    .filter(({ id }) => id !== room.seat?.id && isNear(room, id) && !isNear(before, id))
    .map(({ name }) => t().room.oneAway(isolate(name)));
}

function describe(event: GameEvent, room: Room, before: Room | null): string | null {
  switch (event.type) {
    case "gameStarted":
      return `${t().room.round(room.round)}. ${goalLine(room.goal.pattern)}.`;
    case "clueCalled":
      return riddleOf(room)?.words.text ?? null;
    case "newIcon":
      return call(room, event.data.icon);
    case "gamePaused":
      return t().room.paused;
    case "gameResumed":
      return t().room.resumed;
    case "bingoClaimed":
      return t().room.tieOpen(isolate(event.data.name));
    case "placeWon":
      return `${placeLine(event.data.winners)}. ${t().room.nextGoal(goalLine(room.goal.pattern))}`;
    case "gameOver":
      return event.data.winners.slice(0, 5).map(winnerLine).join(". ");
    case "allIconsCalled":
      return t().room.noWinner(deckSize(room));
    case "playerUpdate":
      return room.hostAwayUntil !== null && before?.hostAwayUntil === null ? t().room.hostLeftScreen : null;
    default:
      return null;
  }
}

export function startAnnouncing(): void {
  listen((event, { room }, before) => {
    // Old announcements may hold typed names.
    const renamed = room?.settings.generatedNames && !before.room?.settings.generatedNames;
    if (before.room && (!room || renamed)) announcements.value = [];
    const text = room && describe(event, room, before.room);
    if (text) announce(text);
    if (room && before.room) newlyOneAway(room, before.room).forEach(announce);
    // What the glow of the button says to the eye.
    if (room && before.room && inRound(room) && hasBingo(room) && !hasBingo(before.room))
      announce(t().room.bingoReady());
  });
}
