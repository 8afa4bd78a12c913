import { counted, words } from "../../../i18n";
import { t as shared } from "../../play/room/words";

const en = {
  printCards: "Print cards",
  printText:
    "Every card is different. They work in every round of this room, with this deck and size of board.",
  printUnsaved: "To use them another day, save the game.",
  howMany: "How many cards",
  startingAt: "Starting at number",
  alreadyMade: (count: number) =>
    `This room already has ${counted(count, "paper card")}. Start at ${count} or lower only to print copies.`,
  paperRange: (most: number) => `Choose whole numbers. A room's paper cards go from 1 to ${most}.`,
  cardSize: "Size",
  perPage: (count: number): string => (count === 1 ? "Large, 1 a page" : `${count} a page`),
  addCallSheet: "Add a call sheet",
  saveInk: "Save ink",
  print: "Print",
  picturesMissing: "Some pictures did not load, so nothing was printed. Try again.",
  paperNumber: (number: number) => `No. ${number}`,
  cardId: "ID",
  callSheet: "Call sheet",
  callSheetHow: "Tick each card as it is called.",
  checkCard: "Check a card",
  typeCardId: "The ID on the paper card",
  check: "Check",
  paperWins: (id: string, shout: string, wins: string) => `${id} has ${shout} ${wins}`,
  paperLoses: (id: string, shout: string) => `${id} has no ${shout} yet`,
  otherDeck: (id: string) => `${id} was printed for another deck or board, and does not play now`,
  award: "Award the win",
  awarded: (id: string) => `${id} wins. Any other card to tie with it?`,
};

const es: typeof en = {
  printCards: "Imprimir tablas",
  printText:
    "No hay dos tablas iguales. Sirven en todas las rondas de esta sala, con esta baraja y este tamaño de tabla.",
  printUnsaved: "Para usarlas otro día, guarda la partida.",
  howMany: "Cuántas tablas",
  startingAt: "Desde la número",
  alreadyMade: (count) =>
    `Esta sala ya tiene ${counted(count, "tabla impresa", "tablas impresas")}. Empieza en la ${count} o antes solo para sacar copias.`,
  paperRange: (most) => `Elige números enteros. Las tablas impresas de una sala van de la 1 a la ${most}.`,
  cardSize: "Tamaño",
  perPage: (count) => (count === 1 ? "Grande, 1 por hoja" : `${count} por hoja`),
  addCallSheet: "Agregar la hoja de control",
  saveInk: "Ahorrar tinta",
  print: "Imprimir",
  picturesMissing: "Faltaron dibujos por cargar, así que no se imprimió nada. Inténtalo de nuevo.",
  paperNumber: (number) => `N.º ${number}`,
  cardId: "Clave",
  callSheet: "Hoja de control",
  callSheetHow: "Marca cada carta al cantarla.",
  checkCard: "Revisar tabla",
  typeCardId: "La clave de la tabla impresa",
  check: "Revisar",
  paperWins: (id, shout, wins) => `${id} tiene ${shout} ${wins}`,
  paperLoses: (id, shout) => `${id} aún no tiene ${shout}`,
  otherDeck: (id) => `${id} se imprimió para otra baraja u otro tamaño, y ahora no juega`,
  award: "Darle la victoria",
  awarded: (id) => `${id} gana. ¿Empata alguna otra tabla?`,
};

export const t = words({ en, es }, shared);
