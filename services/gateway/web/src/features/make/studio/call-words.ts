/** The owner's words for an open call. */
import { counted, isolate, words } from "../../../i18n";
import { t as shared } from "../deck-tools/words";

const en = {
  callPitch:
    "Let a class or a community draw this deck. Each artist takes a card that has no picture, and you approve " +
    "every drawing before anyone else sees it. You can play at any point.",
  nothingToDraw: "No card is waiting for a picture. Add the words that you want drawn.",
  brief: "A note to your artists",
  briefHelp: "Bold colors, and no writing, please!",
  licenceNotes: {
    "CC BY 4.0": "Anyone may reuse the pictures, with credit.",
    "CC BY-SA 4.0": "Anyone may reuse the pictures, with credit and under the same licence.",
    "CC BY-NC 4.0": "Anyone may reuse the pictures, with credit, but not for profit.",
    "CC0 1.0": "Anyone may use the pictures for anything.",
  },
  onlyThisGame: "Only for playing this deck",
  otherLicence: "Other…",
  licenceText: "The licence, in your words",
  licenceAgreed: (licence: string) => `Licence: ${licence}. Artists have agreed to it, so it stays.`,
  claimLasts: "An unfinished card is free again after",
  duration: (hours: number) => (hours < 24 ? counted(hours, "hour") : counted(hours / 24, "day")),
  openCall: "Open the call",
  closeCall: "Close the call",
  saveChanges: "Save changes",
  callTerms: "Note, licence and time",
  contributorLink: "Link for artists",
  contributorLinkNote: "With it people can offer pictures, but cannot change the deck.",
  newLink: "Replace the link",
  newLinkWarning: "The old link stops working, also for artists who are in the middle of a card.",
  seeWall: "See the wall",
  claimStates: { claimed: "Being drawn", offered: "To review", declined: "Sent back" },
  heldUntil: (moment: string) => `Until ${moment}`,
  release: "Free it",
  toReview: (count: number) => `Review ${counted(count, "picture")}`,
  onlyYouSee: "Only you and its artist can see a picture until you approve it.",
  wholePicture: "The whole picture",
  approve: "Approve",
  decline: "Decline",
  noteFor: (artist: string) => `A note for ${isolate(artist)}`,
  releaseToo: "Free the card for someone else",
  sendBack: "Send it back",
  verdicts: { approval: "Approved.", refusal: "Sent back." },
};

const es: typeof en = {
  callPitch:
    "Deja que un grupo o una comunidad dibuje esta baraja. Cada artista aparta una carta sin imagen, y tú apruebas " +
    "cada dibujo antes de que alguien más lo vea. Se puede jugar en cualquier momento.",
  nothingToDraw: "Ninguna carta espera dibujo. Agrega las palabras que quieras que dibujen.",
  brief: "Una nota para tus artistas",
  briefHelp: "¡Colores vivos y sin letras, por favor!",
  licenceNotes: {
    "CC BY 4.0": "Cualquiera puede reutilizar los dibujos, dando crédito.",
    "CC BY-SA 4.0": "Cualquiera puede reutilizar los dibujos, dando crédito y con la misma licencia.",
    "CC BY-NC 4.0": "Cualquiera puede reutilizar los dibujos, dando crédito y sin fines de lucro.",
    "CC0 1.0": "Cualquiera puede usar los dibujos para lo que sea.",
  },
  onlyThisGame: "Solo para jugar con esta baraja",
  otherLicence: "Otra…",
  licenceText: "La licencia, con tus palabras",
  licenceAgreed: (licence) => `Licencia: ${licence}. Ya hay artistas que la aceptaron, así que se queda.`,
  claimLasts: "Una carta sin terminar se libera tras",
  duration: (hours) => (hours < 24 ? counted(hours, "hora") : counted(hours / 24, "día")),
  openCall: "Abrir la convocatoria",
  closeCall: "Cerrar la convocatoria",
  saveChanges: "Guardar cambios",
  callTerms: "Nota, licencia y plazo",
  contributorLink: "Enlace para artistas",
  contributorLinkNote: "Con él se pueden proponer dibujos, pero no cambiar la baraja.",
  newLink: "Cambiar el enlace",
  newLinkWarning: "El enlace anterior deja de servir, también para quienes tienen una carta a medias.",
  seeWall: "Ver el mural",
  claimStates: { claimed: "En proceso", offered: "Por revisar", declined: "Devuelta" },
  heldUntil: (moment) => `Hasta el ${moment}`,
  release: "Liberar",
  toReview: (count) => `Revisar ${counted(count, "dibujo")}`,
  onlyYouSee: "Hasta que apruebes un dibujo, solo lo ven tú y su artista.",
  wholePicture: "La imagen completa",
  approve: "Aprobar",
  decline: "Rechazar",
  noteFor: (artist) => `Una nota para ${isolate(artist)}`,
  releaseToo: "Liberar la carta para alguien más",
  sendBack: "Devolverlo",
  verdicts: { approval: "Aprobado.", refusal: "Devuelto." },
};

export const t = words({ en, es }, shared);
