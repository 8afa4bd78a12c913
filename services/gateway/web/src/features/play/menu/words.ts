import { words } from "../../../i18n";
import { t as shared } from "../../../ui/words";

const en = {
  tagline: "Picture bingo under the stars, Lotería style",
  optional: "optional",
  createGame: "Create Game",
  joinGame: "Join Game",
  orJoin: "or join a friend",
  atMenu: (count: number) => (count === 1 ? "1 player here now" : `${count} players here now`),
  declineOffer: "No, thanks",
  joinAgain: "Join again",
  play: "Play",
  playNote: "Join a public table, right now",
  justCall: "Just call",
  makeDeck: "Make a deck",
  myGames: "My games",
};

const es: typeof en = {
  tagline: "Bingo de dibujos bajo las estrellas, como la lotería",
  optional: "opcional",
  createGame: "Crear partida",
  joinGame: "Unirse",
  orJoin: "o únete a una sala",
  atMenu: (count) => (count === 1 ? "1 persona en línea" : `${count} personas en línea`),
  declineOffer: "No, gracias",
  joinAgain: "Volver a entrar",
  play: "Jugar",
  playNote: "Únete ahora a una mesa pública",
  justCall: "Solo cantar",
  makeDeck: "Crea tu baraja",
  myGames: "Mis partidas",
};

export const t = words({ en, es }, shared);
