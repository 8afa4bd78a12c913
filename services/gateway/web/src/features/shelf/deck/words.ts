import { words } from "../../../i18n";
import { t as shared } from "../../make/deck-tools/words";

const en = {
  allDecks: "All decks",
  actions: {
    play: ["Play", "Now, against bots"],
    host: ["Host", "A room for your group"],
    print: ["Print", "Boards and cards"],
    practise: ["Practise", "Learn it by yourself"],
    remix: ["Remix", "Make it your own"],
  },
  whoIsItFor: "Who is it for?",
  share: "Share",
  linkCopied: "The link to this deck is copied.",
  theCards: "The cards",
  drawnBy: "Pictures by",
  artistCount: (count: number) => `Pictures by ${count} artists`,
  languageCount: (count: number) => `${count} languages`,
  withClues: "With clues",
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
  allDecks: "Barajas",
  actions: {
    play: ["Jugar", "Ahora, contra bots"],
    host: ["Organizar", "Una sala para tu grupo"],
    print: ["Imprimir", "Tablas y cartas"],
    practise: ["Practicar", "Apréndela a solas"],
    remix: ["Adaptar", "Hazla tuya"],
  },
  whoIsItFor: "¿Para quién es?",
  share: "Compartir",
  linkCopied: "Se copió el enlace de esta baraja.",
  theCards: "Las cartas",
  drawnBy: "Dibujos de",
  artistCount: (count) => `Dibujos de ${count} artistas`,
  languageCount: (count) => `${count} idiomas`,
  withClues: "Con pistas",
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
