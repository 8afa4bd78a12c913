import type { ComponentChildren } from "preact";
import type { Deck } from "../../../../net/decks";
import type { Board } from "../../../../state/state";
import { Card } from "../../../../ui/Card";
import { BoardFrame } from "./BoardFrame";

interface Props {
  deck: Deck | null;
  board: Board;
  label: string;
  /** A cell's class, and what lies on it. Cells are counted row by row. */
  dress?(cell: number): [string, ComponentChildren];
}

/** A board to look at, and not to play on. */
export function ShownBoard({ deck, board, label, dress }: Props) {
  return (
    <BoardFrame deck={deck} class="shown" role="img" aria-label={label}>
      {board.map((line, row) => (
        <div key={row}>
          {line.map((icon, col) => {
            const cell = line.length * row + col;
            const [kind, over] = dress?.(cell) ?? ["", null];
            return (
              <div key={col}>
                <span class={`cell ${kind}`} style={{ "--cell": cell }}>
                  <Card deck={deck} icon={icon} />
                  {over}
                </span>
              </div>
            );
          })}
        </div>
      ))}
    </BoardFrame>
  );
}
