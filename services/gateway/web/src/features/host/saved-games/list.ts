/** The host links that this browser remembers. The menu downloads this file, and no other of its folder. */
import { signal } from "@preact/signals";
import { hostedElsewhere } from "../../../browser/backend";
import { load, save } from "../../../browser/storage";

export interface RememberedGame {
  code: string;
  hostKey: string;
  title: string;
  startsAt: number | null;
  usedAt: number;
}

const MOST_GAMES = 100;

export function readGames(games: unknown): RememberedGame[] {
  const whole = (game: Partial<RememberedGame> | null) =>
    [game?.code, game?.hostKey, game?.title].every((field) => typeof field === "string") &&
    typeof game?.usedAt === "number";
  return Array.isArray(games) ? games.filter(whole) : [];
}

const stored = () => readGames(load("localStorage", "games").games);

/** The latest used first. */
export const savedGames = signal(stored());
/** False once the list has failed to be stored, and so will not outlast this tab. */
export const listIsKept = signal(true);

addEventListener("storage", () => {
  if (listIsKept.peek()) savedGames.value = stored();
});

function keep(games: RememberedGame[]): void {
  savedGames.value = games;
  // On itch.io every other game can read this storage, and a host key is a secret.
  listIsKept.value = !hostedElsewhere && save("localStorage", "games", { games });
}

function replace(code: string, game: RememberedGame[]): void {
  keep([...game, ...savedGames.peek().filter((each) => each.code !== code)].slice(0, MOST_GAMES));
}

/** Puts those that the list lacks at its end, and returns how many did not fit. */
export function addGames(games: RememberedGame[]): number {
  const all = [...savedGames.peek(), ...games];
  const distinct = all.filter(({ code }, index) => all.findIndex((each) => each.code === code) === index);
  keep(distinct.slice(0, MOST_GAMES));
  return Math.max(0, distinct.length - MOST_GAMES);
}

export function rememberedGame(code: string): RememberedGame | undefined {
  return savedGames.value.find((game) => game.code === code);
}

/** Adds a game or changes it, and moves it to the top. */
export function rememberGame(
  code: string,
  fields: Pick<RememberedGame, "hostKey"> & Partial<RememberedGame>,
): void {
  replace(code, [
    { title: "", startsAt: null, ...rememberedGame(code), ...fields, code, usedAt: Date.now() },
  ]);
}

export function forgetGame(code: string): void {
  replace(code, []);
}
