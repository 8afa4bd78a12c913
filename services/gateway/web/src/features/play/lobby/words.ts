import { words } from "../../../i18n";
import { t as shared } from "../room/words";

const en = {
  toggleReady: "Toggle Ready",
  alone: "Play alone, or wait for your friends.",
  sayReady: "Tell the host when you are ready.",
  waitForHost: "You are ready! The host starts the game.",
  setup: "This game",
};

const es: typeof en = {
  toggleReady: "Estoy listo",
  alone: "Juega a solas o espera a tus amigos.",
  sayReady: "Avisa cuando quieras empezar.",
  waitForHost: "¡Listo! El anfitrión empieza la partida.",
  setup: "Esta partida",
};

export const t = words({ en, es }, shared);
