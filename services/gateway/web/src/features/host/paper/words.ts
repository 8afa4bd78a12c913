import { words } from "../../../i18n";
import { t as room } from "../../play/room/words";
import { t as printed } from "../../shelf/printed/words";

const en = {
  printBoards: "Print boards",
  paperWins: (id: string, shout: string, wins: string) => `${id} has ${shout} ${wins}`,
  paperLoses: (id: string, shout: string) => `${id} has no ${shout} yet`,
  otherDeck: (id: string) => `${id} was printed for another deck or size of board, and does not play now`,
  award: "Award the win",
  awardTie: "Award a shared win",
  undoAward: "Undo the award",
  awardsDone: "Done",
  awarded: (id: string) => `${id} wins. Any other board to tie with it?`,
};

const es: typeof en = {
  printBoards: "Imprimir tablas",
  paperWins: (id, shout, wins) => `${id} tiene ${shout} ${wins}`,
  paperLoses: (id, shout) => `${id} aún no tiene ${shout}`,
  otherDeck: (id) => `${id} se imprimió para otra baraja u otro tamaño, y ahora no juega`,
  award: "Darle la victoria",
  awardTie: "Darle el empate",
  undoAward: "Deshacer el premio",
  awardsDone: "Listo",
  awarded: (id) => `${id} gana. ¿Empata alguna otra tabla?`,
};

export const t = words({ en, es }, () => ({ ...room(), ...printed() }));
