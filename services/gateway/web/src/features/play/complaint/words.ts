import { words } from "../../../i18n";
import { t as shared } from "../../../ui/words";

const en = {
  complain: "Report a problem",
  complaintAbout: "What is it about?",
  complaintSubjects: { name: "A player's name", logo: "The logo", room: "This room" },
  complaintWhose: "Which name?",
  complaintWhy: "What is wrong with it?",
  complaintChoose: "Choose…",
  complaintReasons: {
    offensive: "It is offensive or unsafe",
    copyright: "It uses art without permission",
    personal: "It shows personal information",
    other: "Something else",
  },
  complaintNote: "Anything to add? (optional)",
  complaintSend: "Send report",
  complaintSent: "Thank you. Your report has gone to whoever runs this server, without your name.",
};

const es: typeof en = {
  complain: "Reportar un problema",
  complaintAbout: "¿De qué se trata?",
  complaintSubjects: { name: "El nombre de alguien", logo: "El logo", room: "Esta sala" },
  complaintWhose: "¿Qué nombre?",
  complaintWhy: "¿Qué tiene de malo?",
  complaintChoose: "Elige…",
  complaintReasons: {
    offensive: "Ofende o es un peligro",
    copyright: "Usa arte sin permiso",
    personal: "Muestra datos personales",
    other: "Otra cosa",
  },
  complaintNote: "¿Algo más? (opcional)",
  complaintSend: "Enviar reporte",
  complaintSent: "Gracias. Tu reporte llegó a quien administra este servidor, sin tu nombre.",
};

export const t = words({ en, es }, shared);
