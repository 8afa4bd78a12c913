import { counted, words } from "../../../i18n";
import { t as shared } from "../../play/room/words";

const en = {
  lasts: (calls: number) => `About ${calls} calls a round`,
  duration: (seconds: number) =>
    seconds < 88
      ? `${Math.max(5, Math.round(seconds / 5) * 5)}\u00a0s`
      : `${Math.round(seconds / 60) || 1}\u00a0min`,
  usually: (from: number, to: number, boards: number) =>
    `Usually ${from === to ? from : `${from} to ${to}`}, with ${counted(boards, "board")} in play`,
  tooShort: (calls: number) => `That is quick for a room this big. For about ${calls} calls:`,
  playFor: (pattern: string) => `Play for ${pattern}`,
};

const es: typeof en = {
  lasts: (calls) => `Unas ${calls} cartas por ronda`,
  duration: (seconds) =>
    seconds < 88
      ? `${Math.max(5, Math.round(seconds / 5) * 5)}\u00a0s`
      : `${Math.round(seconds / 60) || 1}\u00a0min`,
  usually: (from, to, boards) =>
    `Suelen ser ${from === to ? from : `de ${from} a ${to}`}, con ${counted(boards, "tabla", "tablas")} en juego`,
  tooShort: (calls) => `Es poco para una sala tan grande. Para unas ${calls} cartas:`,
  playFor: (pattern) => `Jugar a ${pattern}`,
};

export const t = words({ en, es }, shared);
