import { words } from "../../../i18n";
import { t as shared } from "../deck-tools/words";

const en = {
  drawTogether: "Draw a deck together",
  wall: "The wall",
  standings: {
    open: "Pick a card and draw it. Your name goes with it into every game.",
    allTaken: "Every card has its artist. Watch the wall fill up!",
    closed: "This open call has closed.",
    full: "Every card is drawn. Time to play!",
  },
  drawIt: "Draw it",
  taken: "Taken",
  mine: { claimed: "Yours", offered: "Sent", declined: "Try again" },
  cardStandings: {
    free: (licence: string) => `Take it, and nobody else can while you draw. The deck's licence: ${licence}.`,
    taken: "Someone has just taken this card. Choose another.",
    waiting: "Sent! It goes on the wall once the deck's owner approves it. Until then nobody else sees it.",
    done: "It is on the wall!",
    otherPicture: "This card now has another picture, so it needs no drawing. Choose another.",
  },
  take: "I'll draw this one",
  withdraw: "Withdraw it",
  giveBack: "Give card back",
  giveUp: "Free the card",
  giveUpWarning: "The picture that you sent for it is deleted, and anyone can take the card.",
  send: "Send it in",
  signature: "Sign it",
  signAs: (artist: string) => `Sign as ${artist}`,
  signatureHelp: "Every player sees this name. Children: your first name only.",
  yourLink: "Your website (optional)",
  agree: (licence: string) => `This is my own work, and I agree to the deck's licence: ${licence}`,
  yoursUntil: (moment: string) => `This card is kept for you until ${moment}.`,
  sentBack: (card: string, note: string) =>
    `Your picture for “${card}” was sent back${note ? `: ${note}` : "."}`,
};

const es: typeof en = {
  drawTogether: "Dibujemos una baraja",
  wall: "El mural",
  standings: {
    open: "Elige una carta y dibújala. Tu nombre la acompaña en cada partida.",
    allTaken: "Cada carta ya tiene artista. ¡Mira cómo se llena el mural!",
    closed: "Esta convocatoria ya cerró.",
    full: "Todas las cartas tienen dibujo. ¡A jugar!",
  },
  drawIt: "Dibújala",
  taken: "Apartada",
  mine: { claimed: "Tuya", offered: "Enviada", declined: "Otra vez" },
  cardStandings: {
    free: (licence) => `Apártala, y nadie más podrá mientras dibujas. Licencia de la baraja: ${licence}.`,
    taken: "Alguien acaba de apartar esta carta. Elige otra.",
    waiting: "¡Enviada! Irá al mural cuando la apruebe quien creó la baraja. Hasta entonces nadie más la ve.",
    done: "¡Ya está en el mural!",
    otherPicture: "Esta carta ya tiene otra imagen, así que no necesita dibujo. Elige otra.",
  },
  take: "Yo la dibujo",
  withdraw: "Retirarla",
  giveBack: "Soltar carta",
  giveUp: "Liberar la carta",
  giveUpWarning: "Se borra la imagen que enviaste, y cualquiera podrá apartar la carta.",
  send: "Enviarla",
  signature: "Fírmala",
  signAs: (artist) => `Firmar como ${artist}`,
  signatureHelp: "Todos verán este nombre. Si eres menor, pon solo tu nombre de pila.",
  yourLink: "Tu sitio web (opcional)",
  agree: (licence) => `Es obra mía y acepto la licencia de la baraja: ${licence}`,
  yoursUntil: (moment) => `Esta carta es tuya hasta el ${moment}`,
  sentBack: (card, note) => `Te devolvieron el dibujo de «${card}»${note ? `: ${note}` : "."}`,
};

export const t = words({ en, es }, shared);
