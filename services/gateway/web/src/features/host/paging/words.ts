import { figure, words } from "../../../i18n";
import { t as shared } from "../../play/room/words";

const en = {
  show: "Show",
  nobody: "Nobody found.",
  range: (from: number, to: number, total: number) => `${figure(from)}–${figure(to)} of ${figure(total)}`,
  pages: { back: "Previous page", forward: "Next page" },
};

const es: typeof en = {
  show: "Mostrar",
  nobody: "No se encontró a nadie.",
  range: (from, to, total) => `${figure(from)}–${figure(to)} de ${figure(total)}`,
  pages: { back: "Página anterior", forward: "Página siguiente" },
};

export const t = words({ en, es }, shared);
