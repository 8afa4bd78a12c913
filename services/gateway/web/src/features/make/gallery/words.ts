import { words } from "../../../i18n";
import { t as shared } from "../deck-tools/words";

const en = {
  artistCount: (count: number) => `${count} artists`,
  report: "Report this deck",
  whatIsWrong: "What is wrong with it?",
  reasons: {
    offensive: "It is offensive or unsafe",
    copyright: "It uses art without permission",
    personal: "It shows personal information",
    other: "Something else",
  },
  reportNote: "Which cards, and why? (optional)",
  sendReport: "Send report",
  reported: "Thank you. Your report has gone to whoever runs this server, without your name.",
};

const es: typeof en = {
  artistCount: (count) => `${count} artistas`,
  report: "Reportar esta baraja",
  whatIsWrong: "¿Qué tiene de malo?",
  reasons: {
    offensive: "Es ofensiva o peligrosa",
    copyright: "Usa arte sin permiso",
    personal: "Muestra datos personales",
    other: "Otra cosa",
  },
  reportNote: "¿Qué cartas, y por qué? (opcional)",
  sendReport: "Enviar reporte",
  reported: "Gracias. Tu reporte llegó a quien administra este servidor, sin tu nombre.",
};

export const t = words({ en, es }, shared);
