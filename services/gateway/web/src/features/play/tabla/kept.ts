/** The boards and the avatar that this browser keeps for each deck, and brings to every room that has it. */

import { effect } from "@preact/signals";
import { load, save } from "../../../browser/storage";
import { t } from "../../../i18n";
import { act } from "../../../net/actions";
import { send } from "../../../net/session";
import { FREE } from "../../../protocol.gen";
import { freeCells, range, sizeOfDeck } from "../../../state/board";
import { inRound } from "../../../state/selectors";
import type { Board, Room } from "../../../state/state";
import { changeRoom, state } from "../../../state/store";
import { inform } from "../../../ui/Notices";
import { sameBoard } from "./picked";

const MOST_KEPT = 40;

function stored(): [string, unknown][] {
  const { kept } = load("localStorage", "tablas");
  return Array.isArray(kept) ? kept.filter(Array.isArray).map(([key, value]) => [key, value]) : [];
}

const recall = (key: string) => new Map(stored()).get(key);

function remember(key: string, value: unknown): void {
  const kept = [[key, value], ...stored().filter(([other]) => other !== key)];
  save("localStorage", "tablas", { kept: kept.slice(0, MOST_KEPT) });
}

const boardsKey = ({ deck, settings }: Room) => `${deck.id} ${settings.boardSize}`;
const avatarKey = ({ deck }: Room) => `${deck.id} avatar`;

export function rowsOf(icons: number[]): Board {
  const side = Math.sqrt(icons.length);
  return range(side).map((row) => icons.slice(row * side, (row + 1) * side));
}

export function shuffled(room: Room): Board {
  const side = room.settings.boardSize;
  const pile = range(sizeOfDeck(room.deck));
  const draw = () => pile.splice(Math.floor(Math.random() * pile.length), 1);
  return rowsOf(range(side * side).flatMap((cell) => ((freeCells(side) >> cell) & 1 ? [FREE] : draw())));
}

/** A deck can lose cards after a board of it was kept. */
export function fits(room: Room, board: unknown): board is Board {
  const icons = Array.isArray(board) ? board.flat() : [];
  return (
    icons.length === room.settings.boardSize ** 2 &&
    icons.every((icon) => Number.isInteger(icon) && icon < sizeOfDeck(room.deck))
  );
}

/** No boards means dealt ones. Says whether the room took them. */
export async function chooseBoards(room: Room, boards: Board[], count?: number): Promise<boolean> {
  const answer = await act("chooseBoards", { code: room.code, boards, ...(count && { count }) });
  if (answer.ok) changeRoom({ choice: { boards: answer.boards, count: answer.count } });
  return answer.ok;
}

/** Those for the room's deck and size of board. There may be more than it allows. */
function keptBoards(room: Room): Board[] {
  const kept = recall(boardsKey(room));
  return Array.isArray(kept) ? kept.filter((board) => fits(room, board)) : [];
}

/** No boards means dealt ones. Boards that this room has no place for stay kept for one that has. */
export async function keepBoards(room: Room, boards: Board[]): Promise<boolean> {
  if (!(await chooseBoards(room, boards))) return false;
  const spare = boards.length > 0 ? keptBoards(room).slice(boards.length) : [];
  remember(boardsKey(room), [
    ...boards,
    ...spare.filter((one) => !boards.some((each) => sameBoard(one, each))),
  ]);
  return true;
}

export async function keepAvatar(room: Room, icon: number): Promise<void> {
  if ((await act("setAvatar", { code: room.code, icon })).ok) remember(avatarKey(room), icon);
}

/** Each is offered to a room once: another player may hold the same board, and then a dealt one has to do. */
const offered = { boards: "", avatar: "" };

function isNew(what: keyof typeof offered, key: string): boolean {
  const before = offered[what];
  offered[what] = key;
  return key !== before;
}

async function bringBoards(room: Room): Promise<void> {
  const boards = keptBoards(room).slice(0, room.settings.boards);
  if (boards.length > 0 && (await chooseBoards(room, boards))) sayIfBoardWaits(boards[0]);
}

/** A chosen board counts from the next deal, which a player who holds another should be told. */
export function sayIfBoardWaits(board: Board | undefined): void {
  const { room } = state.peek();
  if (room && inRound(room) && !room.boards.some((held) => sameBoard(held, board)))
    inform(t().tabla.waitsForNextRound);
}

// An effect, because this code may be fetched after the room has come.
effect(() => {
  const { room } = state.value;
  if (!room?.seat) return void Object.assign(offered, { boards: "", avatar: "" });
  const { code, seat, settings, choice } = room;
  if (isNew("avatar", code + avatarKey(room))) {
    const icon = recall(avatarKey(room));
    if (typeof icon === "number" && icon !== seat.avatar && icon < sizeOfDeck(room.deck))
      void send("setAvatar", { code, icon });
  }
  if (room.asleep || (room.isHost && !settings.hostPlays)) return;
  if (isNew("boards", code + boardsKey(room)) && !choice?.boards.length) void bringBoards(room);
});
