import { counted, words } from "../../../i18n";
import { t as shared } from "../paging/words";

const en = {
  managePlayers: "Players",
  search: "Search by name",
  inRoom: "In the room",
  removedList: "Removed",
  remove: (name: string) => `Remove ${name}`,
  wasRemoved: "Player removed",
  undo: "Undo",
  letBackIn: "Let back in",
  mayReturn: "That player is back in the room.",
  makeHost: (name: string) => `Make ${name} the host`,
  handOverTitle: (name: string) => `Make ${name} the host?`,
  handOverText:
    "You become a player. Only the new host can hand the room back. They do not get hidden names, or each player's mistakes.",
  heirSitsOut: "From the next deal, the new host runs the big screen and has no board.",
  handOver: "Hand over",
  hideName: (name: string) => `Hide the name ${name}`,
  showName: (name: string) => `Show the typed name of ${name}`,
  nameHidden: "name hidden",
  seeHeldName: "See filtered name",
  allowName: (name: string) => `Allow ${name}`,
  moderators: "Moderators",
  moderatorsText:
    "Whoever has this link can remove players, let them back in, hide a name and lock the room, from their own phone. They cannot call cards or see the report.",
  makeLink: "Make a moderator link",
  copyModeratorLink: "Copy moderator link",
  withdrawLink: "Withdraw the link",
  linkWithdrawn: "The link no longer works.",
  moderating: "Moderator",
  lockRoom: "Lock the room",
  noLongerModerator: "The host has withdrawn this moderator link.",
  notOpenYet: "The host has not opened the game yet. This page follows when they do.",
  playerCount: (count: number) => counted(count, "player"),
};

const es: typeof en = {
  managePlayers: "Jugadores",
  search: "Buscar por nombre",
  inRoom: "En la sala",
  removedList: "Expulsados",
  remove: (name) => `Expulsar a ${name}`,
  wasRemoved: "Jugador expulsado",
  undo: "Deshacer",
  letBackIn: "Readmitir",
  mayReturn: "Esa persona ya está de vuelta en la sala.",
  makeHost: (name) => `Ceder la sala a ${name}`,
  handOverTitle: (name) => `¿Ceder la sala a ${name}?`,
  handOverText:
    "Pasarás a jugar. Solo quien reciba la sala podrá devolvértela. No verá los nombres ocultos ni los fallos de cada jugador.",
  heirSitsOut: "Desde el próximo reparto, dirigirá con la pantalla grande y sin tabla.",
  handOver: "Ceder la sala",
  hideName: (name) => `Ocultar el nombre ${name}`,
  showName: (name) => `Mostrar el nombre que escribió ${name}`,
  nameHidden: "nombre oculto",
  seeHeldName: "Ver nombre filtrado",
  allowName: (name) => `Permitir ${name}`,
  moderators: "Moderadores",
  moderatorsText:
    "Quien tenga este enlace puede expulsar y readmitir jugadores, ocultar un nombre y bloquear la sala desde su teléfono. No puede cantar cartas ni ver el informe.",
  makeLink: "Crear enlace de moderación",
  copyModeratorLink: "Copiar enlace de moderación",
  withdrawLink: "Retirar el enlace",
  linkWithdrawn: "El enlace ya no funciona.",
  moderating: "Moderación",
  lockRoom: "Bloquear la sala",
  noLongerModerator: "El anfitrión retiró este enlace de moderación.",
  notOpenYet: "El anfitrión aún no abre la partida. Esta página seguirá sola cuando lo haga.",
  playerCount: (count) => counted(count, "jugador", "jugadores"),
};

export const t = words({ en, es }, shared);
