/** The boards that were picked card by card in this browser. Only picking many more ever takes one away. */
import { signal } from "@preact/signals";
import { load, save } from "../../../browser/storage";
import type { Board } from "../../../state/state";

export interface PickedBoard {
  /** The deck's id. */
  deck: string;
  board: Board;
}

const MOST_PICKED = 200;

export function isBoard(rows: unknown): rows is Board {
  const isRow = (row: unknown, side: number) =>
    Array.isArray(row) && row.length === side && row.every(Number.isInteger);
  return Array.isArray(rows) && rows.length > 0 && rows.every((row) => isRow(row, rows.length));
}

export function readPicked(list: unknown): PickedBoard[] {
  return Array.isArray(list)
    ? list.filter((each) => typeof each?.deck === "string" && isBoard(each.board))
    : [];
}

/** Before this list was kept, nothing told a picked board from a shuffled one, so all those in use count. */
function inUse(): unknown[] {
  const { kept } = load("localStorage", "tablas");
  return (Array.isArray(kept) ? kept.filter(Array.isArray) : []).flatMap(([key, boards]) =>
    Array.isArray(boards) ? boards.map((board) => ({ deck: `${key}`.split(" ")[0], board })) : [],
  );
}

/** The latest first. */
export const picked = signal(readPicked(load("localStorage", "picked").boards ?? inUse()));

export const sameBoard = (one: Board, other: Board | undefined) => `${one}` === `${other}`;

/** Storage is read afresh, so that what another tab has just picked is kept. */
export function changePicked(change: (boards: PickedBoard[]) => PickedBoard[]): void {
  const changed = change(readPicked(load("localStorage", "picked").boards ?? picked.peek()));
  const distinct = new Map(changed.map((each) => [`${each.deck} ${each.board}`, each]));
  picked.value = [...distinct.values()].slice(0, MOST_PICKED);
  save("localStorage", "picked", { boards: picked.peek() });
}

// At once, or the next board that is shuffled would be taken for a picked one after a reload.
changePicked((boards) => boards);
