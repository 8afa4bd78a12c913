import { counted, words } from "../../../i18n";
import { t as shared } from "../tools/words";

const en = {
  setUp: "Set up",
  lock: "Lock",
  unlock: "Unlock",
  playerCount: (count: number) => counted(count, "player"),
  fullScreen: "Full screen",
  joinAt: "Join at",
  waitingForPlayers: "Waiting for players…",
  before: "Just called",
  controls: "Host's controls",
  nextRound: "Next round",
  prizeOf: (number: number, count: number) => `Prize ${number} of ${count}`,
  winnerCount: (count: number) => counted(count, "winner"),
  shortcuts: "Shortcuts",
  useShortcuts: "Use these shortcuts",
  spaceKey: "Space",
  pageDownKey: "PgDn",
  keys: {
    carryOn: "Start; then the next card by hand, or pause",
    next: "Next card, or a clue's answer",
    pause: "Pause or resume",
    again: "Next round",
    check: "Check a paper board",
    lock: "Lock or unlock the room",
    hide: "Hide the code",
    fullScreen: "Full screen",
    help: "This list",
  },
};

const es: typeof en = {
  setUp: "Ajustes",
  lock: "Bloquear sala",
  unlock: "Desbloquear sala",
  playerCount: (count) => counted(count, "jugador", "jugadores"),
  fullScreen: "Pantalla completa",
  joinAt: "Entra en",
  waitingForPlayers: "Esperando jugadores…",
  before: "Recién cantadas",
  controls: "Controles del anfitrión",
  nextRound: "Otra ronda",
  prizeOf: (number, count) => `Premio ${number} de ${count}`,
  winnerCount: (count) => counted(count, "ganador", "ganadores"),
  shortcuts: "Atajos",
  useShortcuts: "Usar estos atajos",
  spaceKey: "Espacio",
  pageDownKey: "AvPág",
  keys: {
    carryOn: "Empezar; luego, otra carta a mano o pausa",
    next: "Siguiente carta, o la respuesta",
    pause: "Pausar o continuar",
    again: "Otra ronda",
    check: "Revisar una tabla impresa",
    lock: "Bloquear o desbloquear la sala",
    hide: "Ocultar el código",
    fullScreen: "Pantalla completa",
    help: "Esta lista",
  },
};

export const t = words({ en, es }, shared);
