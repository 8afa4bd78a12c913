/** The words that the studio, the open call and a deck's page share. */
import { counted, figure, language, words } from "../../../i18n";
import { t as shared } from "../../../ui/words";

/** What follows a sentence about a limit, where the limit is known. */
const megabytes = (lead: string, bytes?: number) =>
  bytes ? ` ${lead} ${figure(Math.round(bytes / 1e5) / 10)} MB.` : "";
const percent = (done: number, total: number) => `${total ? Math.round((100 * done) / total) : 0}%`;

export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { dateStyle: "long" });
}

export function momentOf(time: number): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

export function languageName(code: string): string {
  try {
    const name = new Intl.DisplayNames(language.value, { type: "language" }).of(code) ?? code;
    return name.charAt(0).toUpperCase() + name.slice(1);
  } catch {
    // A deck's code need only look like a language's.
    return code;
  }
}

const en = {
  menu: "Menu",
  backToGame: "The game",
  theDeck: "The deck",
  namesIn: "Names in",
  ownNames: "The deck's own words",
  play: "Play",
  useInRoom: "Use in this room",
  createGame: "Create Game",
  optional: "Optional",
  leaveFirst: "Only the host chooses the deck. Leave your room to start a game of your own.",
  done: "Done",
  undo: "Undo",
  redo: "Redo",
  untitled: "Untitled deck",
  cardCount: (count: number) => counted(count, "card"),
  drawnCount: (done: number, total: number) => `${done} of ${total} drawn`,
  by: (artist: string) => `by ${artist}`,
  cardOf: (number: number, count: number) => `Card ${number} of ${count}`,
  previousCard: "Previous card",
  nextCard: "Next card",
  licence: "Licence",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Select the link and copy it.",
  cannotOpen: "This deck cannot be opened",
  stillTrying: "The server does not answer. Trying again…",
  notALink: "That is not a web address, so it is not kept. Write one like example.com/me.",
  draw: "Draw",
  choosePicture: "Picture",
  takePhoto: "Photo",
  snap: "Take the photo",
  camera: {
    asking: "Allow the camera if your browser asks.",
    live: "Hold a drawing or a thing in the middle.",
    denied: "There is no camera, or it is not allowed. Choose a picture instead.",
  },
  fillCard: "Fill the card",
  crop: { zoom: "Zoom", x: "Sideways", y: "Up and down" },
  unreadable: (name: string) => `“${name}” is not a picture that this browser can open. Try JPEG or PNG.`,
  stages: (done: number, total: number, ahead: number) => ({
    shrinking: `Shrinking pictures: ${done} of ${total}`,
    sending: `Sending… ${percent(done, total)}`,
    waiting: ahead ? `Waiting: ${counted(ahead, "upload")} ahead of yours` : "Waiting for the server…",
    reading: total > 1 ? `Making cards: ${done} of ${total}` : "Reading it…",
    offline: "Waiting for a connection. It will be sent by itself.",
  }),
  refusals: (limit?: number) => ({
    offline: "There is no connection. Try again when it is back.",
    unavailable: "The server is catching up. Try again in a moment.",
    busy: "The server is busy. Try again in a moment.",
    too_slow: "The connection is too slow. Try again.",
    bad_request: "The server could not use that.",
    wrong_key: "This link is incomplete, or has been replaced. Ask for it again.",
    no_key: "Only its secret edit link opens it for changes in this browser.",
    passphrase: "That is not the passphrase. Ask whoever runs this server.",
    studio_off: "The studio is turned off on this server.",
    not_found: "It has been deleted or has expired, or it does not have enough cards yet.",
    conflict: "It has just changed. Look again.",
    taken: "Someone has just taken this card. Choose another.",
    no_claim: "This card is no longer kept for you.",
    no_offer: "The artist has changed or withdrawn that picture. Look again.",
    call_closed: "This open call has closed.",
    too_many_claims: "Finish or give back one of your cards before you take another.",
    licence_changed: "The licence has changed. Read it, and agree again.",
    too_large: `It is too large.${megabytes("The limit is", limit)}`,
    deck_full: `This deck has no room for more pictures.${megabytes("The limit is", limit)}`,
    storage_full: "This server has no room for more decks or pictures.",
    address_limit: "This network has sent too much in the last hour. Try again later.",
    invalid: "Something here cannot be saved.",
    no_words: "Type or paste some words first.",
    no_picture: "Draw or choose a picture first.",
    no_name: "Say what name to credit.",
    no_consent: "Tick the box to agree to the licence.",
    no_licence: "Choose a licence first. Each artist agrees to it.",
    clash: "This deck was changed in two places. Tap Choose first.",
    uploading: "Some of it is still on its way to the server. Try again once it is in.",
    cancelled: "It was not sent.",
    bad_file: "That file cannot be used.",
    bad_list: "That list cannot be read.",
  }),
};

const es: typeof en = {
  menu: "Menú",
  backToGame: "El juego",
  play: "Jugar",
  theDeck: "La baraja",
  namesIn: "Nombres en",
  ownNames: "Las palabras de la baraja",
  useInRoom: "Usar en esta sala",
  createGame: "Crear partida",
  optional: "Opcional",
  leaveFirst: "Solo quien organiza elige la baraja. Sal de tu sala para crear tu propia partida.",
  done: "Listo",
  undo: "Deshacer",
  redo: "Rehacer",
  untitled: "Baraja sin título",
  cardCount: (count) => counted(count, "carta"),
  drawnCount: (done, total) => `${done} de ${total} con dibujo`,
  by: (artist) => `de ${artist}`,
  cardOf: (number, count) => `Carta ${number} de ${count}`,
  previousCard: "Carta anterior",
  nextCard: "Carta siguiente",
  licence: "Licencia",
  copy: "Copiar",
  copied: "Copiado",
  copyByHand: "Selecciona el enlace y cópialo.",
  cannotOpen: "No se puede abrir esta baraja",
  stillTrying: "El servidor no responde. Reintentando…",
  notALink: "No es una dirección web, así que no se guarda. Escribe una como example.com/yo.",
  draw: "Dibujar",
  choosePicture: "Imagen",
  takePhoto: "Foto",
  snap: "Tomar la foto",
  camera: {
    asking: "Permite la cámara si el navegador lo pregunta.",
    live: "Sostén un dibujo o un objeto en el centro.",
    denied: "No hay cámara, o no tiene permiso. Mejor elige una imagen.",
  },
  fillCard: "Llenar la carta",
  crop: { zoom: "Zoom", x: "A los lados", y: "Arriba y abajo" },
  unreadable: (name) => `«${name}» no es una imagen que este navegador pueda abrir. Prueba con JPEG o PNG.`,
  stages: (done, total, ahead) => ({
    shrinking: `Reduciendo imágenes: ${done} de ${total}`,
    sending: `Enviando… ${percent(done, total)}`,
    waiting: ahead ? `En espera: ${counted(ahead, "envío")} antes del tuyo` : "Esperando al servidor…",
    reading: total > 1 ? `Haciendo cartas: ${done} de ${total}` : "Leyendo…",
    offline: "Esperando la conexión. Se enviará solo.",
  }),
  refusals: (limit) => ({
    offline: "No hay conexión. Inténtalo cuando vuelva.",
    unavailable: "El servidor se está recuperando. Inténtalo en un momento.",
    busy: "El servidor está ocupado. Inténtalo en un momento.",
    too_slow: "La conexión es demasiado lenta. Inténtalo de nuevo.",
    bad_request: "El servidor no pudo usar eso.",
    wrong_key: "Este enlace está incompleto o fue reemplazado. Pídelo de nuevo.",
    no_key: "Para cambiarla en este navegador hace falta su enlace secreto de edición.",
    passphrase: "Esa no es la contraseña. Pídesela a quien administra este servidor.",
    studio_off: "El taller está desactivado en este servidor.",
    not_found: "Se borró, caducó o todavía no tiene suficientes cartas.",
    conflict: "Acaba de cambiar. Revísalo de nuevo.",
    taken: "Alguien acaba de apartar esta carta. Elige otra.",
    no_claim: "Esta carta ya no está apartada para ti.",
    no_offer: "Quien hizo ese dibujo lo cambió o lo retiró. Revísalo de nuevo.",
    call_closed: "Esta convocatoria ya cerró.",
    too_many_claims: "Termina o devuelve una de tus cartas antes de apartar otra.",
    licence_changed: "La licencia cambió. Léela y acéptala de nuevo.",
    too_large: `Pesa demasiado.${megabytes("El límite es de", limit)}`,
    deck_full: `En esta baraja no caben más imágenes.${megabytes("El límite es de", limit)}`,
    storage_full: "En este servidor no caben más barajas ni imágenes.",
    address_limit: "Esta red ha enviado demasiado en la última hora. Inténtalo más tarde.",
    invalid: "Hay algo aquí que no se puede guardar.",
    no_words: "Primero escribe o pega algunas palabras.",
    no_picture: "Primero dibuja o elige una imagen.",
    no_name: "Escribe con qué nombre firmas.",
    no_consent: "Marca la casilla para aceptar la licencia.",
    no_licence: "Primero elige una licencia. Cada artista la acepta.",
    clash: "Esta baraja cambió en dos lugares. Primero toca Elegir.",
    uploading: "Una parte sigue en camino al servidor. Inténtalo cuando llegue.",
    cancelled: "No se envió.",
    bad_file: "Ese archivo no se puede usar.",
    bad_list: "Esa lista no se puede leer.",
  }),
};

export const t = words({ en, es }, shared);
