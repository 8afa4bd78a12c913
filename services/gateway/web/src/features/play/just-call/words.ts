import { words } from "../../../i18n";
import { t as printed } from "../../shelf/printed/words";
import { t as room } from "../room/words";

const en = {
  justCall: "Just call",
  introduction: "Hand out the boards and the beans. This phone calls the cards.",
  start: "Start",
  goOn: "Go on",
  turnCard: "Turn the card",
  options: "Options",
  verseFirst: "Give the verse, then turn the card",
  aloud: "Read aloud",
  boardHas: (number: string, patterns: string) => `${number} has: ${patterns}`,
  boardHasNothing: (number: string) => `${number} has no pattern yet`,
  byNumber: "By number",
  latestFirst: "Latest first",
  newGame: "New game",
  newGameTitle: "Start a new game?",
  newGameText: "The cards called so far go back into the deck.",
  shuffle: "Shuffle",
  deckMissing: "The deck did not load. Connect to the internet and try again.",
  tryAgain: "Try again",
  worksOffline:
    "Ready to use offline. To install it, choose “Install” or “Add to Home Screen” in the browser’s menu.",
  needsConnection: "It goes on without a connection, but needs one to reload.",
};

const es: typeof en = {
  justCall: "Solo cantar",
  introduction: "Reparte las tablas y los frijoles. Este teléfono canta las cartas.",
  start: "Empezar",
  goOn: "Seguir",
  turnCard: "Voltear carta",
  options: "Opciones",
  verseFirst: "Decir el verso y luego voltear la carta",
  aloud: "Leer en voz alta",
  boardHas: (number, patterns) => `${number} tiene: ${patterns}`,
  boardHasNothing: (number) => `${number} aún no tiene ninguna figura`,
  byNumber: "Por número",
  latestFirst: "Últimas primero",
  newGame: "Otra partida",
  newGameTitle: "¿Empezar otra partida?",
  newGameText: "Las cartas que ya salieron vuelven a la baraja.",
  shuffle: "Barajar",
  deckMissing: "La baraja no se cargó. Conéctate a internet e inténtalo de nuevo.",
  tryAgain: "Reintentar",
  worksOffline:
    "Listo para usarse sin conexión. Para instalarlo, elige «Instalar» o «Agregar a inicio» en el menú del navegador.",
  needsConnection: "Sigue sin conexión, pero la necesita para recargarse.",
};

export const t = words({ en, es }, () => ({ ...room(), ...printed() }));
