import { words } from "../../../i18n";
import { t as shared } from "../room/words";

const en = {
  howMany: "Boards to play",
  dealtNote: "You get a new board each round, unless you choose your own.",
  keptNote: "Yours for every round, and kept in this browser.",
  shuffle: "Shuffle",
  pickCards: "Pick cards",
  pickHow: "Tap a card of the deck to put it in the outlined place, or tap another place first.",
  keepBoard: "Keep this board",
  dealMe: "Surprise me",
  myAvatar: "My avatar",
  fromNextRound: "Yours from the next round, and kept in this browser.",
  waitsForNextRound: "This round has begun, so your own board comes in the next.",
  pickedBoards: "Boards I picked",
  usePicked: (names: string) => `Use the board with ${names}`,
  forget: "Forget this board",
  forgetText: "It leaves the boards that you picked, for good.",
};

const es: typeof en = {
  howMany: "Tablas para jugar",
  dealtNote: "Te toca una tabla nueva en cada ronda, a menos que elijas la tuya.",
  keptNote: "Es tuya en todas las rondas y se guarda en este navegador.",
  shuffle: "Barajar",
  pickCards: "Elegir cartas",
  pickHow: "Toca una carta de la baraja para ponerla en el lugar marcado, o toca antes otro lugar.",
  keepBoard: "Me la quedo",
  dealMe: "Al azar",
  myAvatar: "Mi avatar",
  fromNextRound: "Es tuya desde la próxima ronda y se guarda en este navegador.",
  waitsForNextRound: "Esta ronda ya empezó: tu propia tabla entra en la siguiente.",
  pickedBoards: "Tablas que elegí",
  usePicked: (names) => `Usar la tabla con ${names}`,
  forget: "Olvidar esta tabla",
  forgetText: "Se borra para siempre de las tablas que elegiste.",
};

export const t = words({ en, es }, shared);
