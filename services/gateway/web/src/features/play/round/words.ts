import { words } from "../../../i18n";
import { t as shared } from "../room/words";

const en = {
  yourBoards: "Your boards",
  allBoards: "All",
  called: "called",
  notCalled: "not called",
  room: "Room",
  missed: (count: number) => `You missed ${count} ${count === 1 ? "card" : "cards"}.`,
  whoAreYou: "What's your name?",
  catchUp: "Catch up",
  catchUpHow: "These cards still count. Put a bean on any that you have.",
  addName: "Add it",
  dismiss: "Not now",
};

const es: typeof en = {
  yourBoards: "Tus tablas",
  allBoards: "Todas",
  called: "ya salió",
  notCalled: "no ha salido",
  room: "Sala",
  missed: (count) => (count === 1 ? "Ya salió 1 carta." : `Ya salieron ${count} cartas.`),
  whoAreYou: "¿Cómo te llamas?",
  catchUp: "Ponte al día",
  catchUpHow: "Estas cartas todavía cuentan. Pon un frijol en las que tengas.",
  addName: "Escríbelo",
  dismiss: "Ahora no",
};

export const t = words({ en, es }, shared);
