import { words } from "../../../i18n";
import { t as shared } from "../../../ui/words";

const en = {
  tagline: "Picture bingo under the stars, Lotería style",
  createGame: "Create Game",
  joinGame: "Join Game",
  atMenu: (count: number) => (count === 1 ? "1 player here now" : `${count} players here now`),
  declineOffer: "No, thanks",
  joinAgain: "Join again",
  play: "Play",
  playNote: "At a public table, under a made-up name",
  nameNotUsed: "Everyone has a made-up name here, so strangers never see yours.",
  justCall: "Just call",
  makeDeck: "Make a deck",
  myGames: "My games",
};

const es: typeof en = {
  tagline: "Bingo de dibujos bajo las estrellas, como la lotería",
  createGame: "Crear partida",
  joinGame: "Unirse",
  atMenu: (count) => (count === 1 ? "1 persona en línea" : `${count} personas en línea`),
  declineOffer: "No, gracias",
  joinAgain: "Volver a entrar",
  play: "Jugar",
  playNote: "En una mesa pública, con un nombre inventado",
  nameNotUsed: "Aquí todos llevan un nombre inventado, y así ningún desconocido ve el tuyo.",
  justCall: "Solo cantar",
  makeDeck: "Crea tu baraja",
  myGames: "Mis partidas",
};

export const t = words({ en, es }, shared);
