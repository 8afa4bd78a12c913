import { words } from "../../../i18n";
import { t as shared } from "../../../ui/words";

const en = {
  offer: (name: string) => `You left a game as ${name}.`,
  whichSeat: "Seats were left on this device. Which is yours?",
  takeSeat: "Return to my seat",
  joinAsNew: "Join as a new player",
  entering: "Finding your table…",
  takenTitle: "You are playing in another tab",
  takenText: "A seat can be in only one place at a time.",
  playHere: "Play here",
  newerTitle: "This room is newer than this page",
  newerText: "It uses something that this copy of the game cannot show. The game's own page can.",
  openGame: "Open the game",
  nameAtDoor: "The host asks for your name.",
  comeIn: "Come in",
  screenReturns: "This screen comes back by itself as soon as it may.",
  queueTitle: "It's a full house!",
  queueText:
    "Lots of people are arriving at once. Stay on this page, and it will let you in as soon as there is room.",
  keepsNothing: "This browser saves nothing, so keep this tab open to keep your seat.",
  claimCodeWas: (code: string) => `(Your claim code is ${code}.)`,
  exitReasons: {
    host_disconnected: "Game ended: Host disconnected",
    host_left: "Game ended: Host left",
    room_lost: "Game ended: The server lost the room",
    kicked: "The host removed you from the room.",
    deleted: "The host deleted this game.",
    locked: "The host is back, and keeps the room locked.",
    closed: "Whoever runs this server has closed the room.",
    new_session: "The host has begun a new session.",
    gone: "That room is gone. Create a game, or ask for a new invite.",
  },
};

const es: typeof en = {
  offer: (name) => `Dejaste una partida como ${name}.`,
  whichSeat: "Quedaron lugares en este dispositivo. ¿Cuál es el tuyo?",
  takeSeat: "Volver a mi lugar",
  joinAsNew: "Entrar como alguien nuevo",
  entering: "Buscando tu mesa…",
  takenTitle: "Estás jugando en otra pestaña",
  takenText: "Tu lugar solo puede estar abierto en un sitio a la vez.",
  playHere: "Jugar aquí",
  newerTitle: "Esta sala es más nueva que esta página",
  newerText: "Usa algo que esta copia del juego no puede mostrar. La página del juego sí puede.",
  openGame: "Abrir el juego",
  nameAtDoor: "El anfitrión pide tu nombre.",
  comeIn: "Entrar",
  screenReturns: "Esta pantalla volverá sola en cuanto pueda.",
  queueTitle: "¡Casa llena!",
  queueText: "Está llegando mucha gente a la vez. Quédate en esta página y entrarás en cuanto haya lugar.",
  keepsNothing: "Este navegador no guarda nada: deja abierta esta pestaña para conservar tu lugar.",
  claimCodeWas: (code) => `(Tu código de premio es ${code}).`,
  exitReasons: {
    host_disconnected: "Partida terminada: el anfitrión se desconectó",
    host_left: "Partida terminada: el anfitrión salió",
    room_lost: "Partida terminada: el servidor perdió la sala",
    kicked: "El anfitrión te sacó de la sala.",
    deleted: "El anfitrión borró esta partida.",
    locked: "El anfitrión volvió y mantiene la sala cerrada.",
    closed: "Quien administra este servidor cerró la sala.",
    new_session: "El anfitrión empezó una sesión nueva.",
    gone: "Esa sala ya no existe. Crea una partida o pide otra invitación.",
  },
};

export const t = words({ en, es }, shared);
