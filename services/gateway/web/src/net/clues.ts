/** A card's clues, and which of them a round uses. */

export interface Clue {
  clue: string;
  clues: Record<string, string>;
}

interface Clued {
  clue?: string;
  clues?: Partial<Record<string, string>>;
  moreClues?: Clue[];
}

/** What every screen of one game knows alike, and still knows after a reload. */
export interface Draw {
  code: string;
  round: number;
}

export function allClues({ clue = "", clues = {}, moreClues = [] }: Clued): Clue[] {
  return [{ clue, clues } as Clue, ...moreClues];
}

/** The game decides where each card starts. Then its clues take turns, so none comes twice running. */
export function drawn({ code, round }: Draw, card: number, count: number): number {
  let hash = card;
  for (const letter of code) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return ((hash >>> 0) + round) % count;
}
