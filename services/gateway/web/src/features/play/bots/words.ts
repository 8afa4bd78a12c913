import { words } from "../../../i18n";

const en = {
  addBots: "Add bots",
  removeBots: "Remove bots",
  botsHint: "Computer players, who hesitate and miss as people do",
};

const es: typeof en = {
  addBots: "Agregar bots",
  removeBots: "Quitar bots",
  botsHint: "Jugadores automáticos, que dudan y fallan como cualquiera",
};

export const t = words({ en, es });
