import { words } from "../../../i18n";

const en = {
  checkBoard: "Check a board",
  boardNumber: "The number in the board's corner",
  check: "Check",
  noSuchBoard: "No board of this deck has that number. It may be mistyped, or printed with other cards.",
  calledOnIt: (names: string) => `Called: ${names || "none"}`,
};

const es: typeof en = {
  checkBoard: "Revisar tabla",
  boardNumber: "El número en la esquina de la tabla",
  check: "Revisar",
  noSuchBoard:
    "Ninguna tabla de esta baraja tiene ese número. Puede estar mal escrito, o impreso con otras cartas.",
  calledOnIt: (names) => `Ya salieron: ${names || "ninguna"}`,
};

export const t = words({ en, es });
