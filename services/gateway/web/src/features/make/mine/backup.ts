/**
 * A backup is one link, `#mine=DATA`, where DATA is JSON in URL-safe base 64. It holds the keys to the decks
 * and games, which stay on the server, and the picked boards themselves. A backup file is text with that link.
 */
import { addGames, readGames, savedGames } from "../../host/saved-games/list";
import { changePicked, picked, readPicked } from "../../play/tabla/picked";
import { addDecks, myDecks, readDecks } from "../my-decks/store";

const FORMAT = 1;

export type Things = ReturnType<typeof myThings>;

export function myThings() {
  return { decks: myDecks.value, games: savedGames.value, boards: picked.value };
}

export function keysOf({ decks, games }: Things): string[] {
  return [...decks.map(({ editKey }) => editKey), ...games.map(({ hostKey }) => hostKey)];
}

/** The link's part after the `#`. */
export function writeBackup(things: Things): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ format: FORMAT, ...things }));
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `mine=${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** What the link in `text` holds, or why that cannot be told. */
export function readBackup(text: string): Things | "none" | "damaged" | "newer" {
  const [, data] = text.match(/#mine=([\w-]+)/) ?? [];
  if (!data) return "none";
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (at) =>
      at.charCodeAt(0),
    );
    const { format, decks, games, boards } = JSON.parse(new TextDecoder().decode(bytes));
    if (format !== FORMAT) return format > FORMAT ? "newer" : "damaged";
    return { decks: readDecks(decks), games: readGames(games), boards: readPicked(boards) };
  } catch (error) {
    console.warn("A backup could not be read.", error);
    return "damaged";
  }
}

/** Adds what this browser lacks, and changes nothing that it has. Returns how many decks and games did not fit. */
export function restore({ decks, games, boards }: Things): number {
  changePicked((own) => [...own, ...boards]);
  return addDecks(decks) + addGames(games);
}
