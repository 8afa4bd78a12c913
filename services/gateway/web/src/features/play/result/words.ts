import { words } from "../../../i18n";
import { t as shared } from "../room/words";

const en = {
  nextRoundSetup: "Change the next round",
  youWon: "You won!",
  waitForRestart: "The host can deal another round.",
  nextRoundIn: (seconds: number) => `Next round in ${seconds} s`,
  nextRoundSoon: "Dealing the next round…",
  winningCards: "The winning cards",
  cameWithin: (count: number) => (count === 1 ? "You were one card away" : `You were ${count} cards away`),
  wasCalled: (names: string, count: number) => `${names} ${count === 1 ? "was" : "were"} called!`,
  hadIt: "You had it too! Be quick to shout next time.",
};

const es: typeof en = {
  nextRoundSetup: "Cambiar la próxima ronda",
  youWon: "¡Ganaste!",
  waitForRestart: "El anfitrión puede repartir otra ronda.",
  nextRoundIn: (seconds) => `Otra ronda en ${seconds} s`,
  nextRoundSoon: "Repartiendo otra ronda…",
  winningCards: "Las cartas ganadoras",
  cameWithin: (count) => (count === 1 ? "Te faltó una" : `Te faltaron ${count}`),
  wasCalled: (names, count) => `¡${names} sí ${count === 1 ? "salió" : "salieron"}!`,
  hadIt: "¡Tú también la tenías! A la próxima, grita primero.",
};

export const t = words({ en, es }, shared);
