import { t } from "../i18n";
import type { Pattern } from "../protocol.gen";
import { boardSize, range, rowCount, TICKET, waysToWin } from "../state/board";
import { inRound } from "../state/selectors";
import { state } from "../state/store";

const roomSide = () => boardSize(state.value.room);

/** A pattern that is newer than this build goes by its name on the wire. */
export function patternName(pattern: Pattern): string {
  const names: Partial<Record<string, string>> = t().common.patterns;
  return names[pattern] ?? pattern;
}

export function patternRule(pattern: Pattern, side = roomSide()): string {
  const { ticketRules, patternRules } = t().common;
  const rules: Partial<Record<string, string>> = side === TICKET ? ticketRules : patternRules(side);
  return rules[pattern] ?? patternName(pattern);
}

/** One way to win the pattern. Its cells are large dots and the rest small ones, so colour is not needed. */
export function PatternDiagram({ pattern, side = roomSide() }: { pattern: Pattern; side?: number }) {
  const { room } = state.value;
  const ways = waysToWin(
    pattern,
    side,
    room && inRound(room) ? room.goal.drawn : room?.settings.drawnPattern,
  );
  const way = ways[pattern === "row" || pattern === "column" ? 1 : 0] ?? 0;
  // A ticket is drawn by its numbers, which are five to a row.
  const [rows, columns] = [rowCount(side), Math.min(side, 5)];
  const step = 36 / columns;
  return (
    <svg class="diagram" viewBox="0 0 44 44" aria-hidden="true">
      <rect width="44" height="44" rx="7" />
      {range(rows * columns).map((dot) => {
        const [row, col] = [Math.floor(dot / columns), dot % columns];
        const on = (way >> (side * row + col)) & 1;
        const [cx, cy] = [4 + step * (col + 0.5), 4 + (36 / rows) * (row + 0.5)];
        return (
          <circle key={dot} class={on ? "on" : undefined} cx={cx} cy={cy} r={(step / 9) * (on ? 4 : 1.6)} />
        );
      })}
    </svg>
  );
}

export function PatternList({ patterns }: { patterns: Pattern[] }) {
  return (
    <ul class="pattern-list">
      {patterns.map((pattern) => (
        <li key={pattern}>
          <PatternDiagram pattern={pattern} />
          {patternRule(pattern)}
        </li>
      ))}
    </ul>
  );
}
