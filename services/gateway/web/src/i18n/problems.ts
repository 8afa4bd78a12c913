/** Why a command was refused, or what else went wrong, by its `reason`. These can happen outside a room. */
import { words } from ".";

const en = {
  offline: "There is no connection. Try again in a moment.",
  code_missing: "Type the room's code first.",
  copy_denied: "This browser will not copy. Reveal the code to select the link.",
  load_failed: "Part of the game did not load. Reload the page.",
  too_fast: "That was too fast. Wait a moment and try again.",
  too_many_codes: "Too many wrong codes. Wait a minute and try again.",
  too_many_rooms: "Too many new rooms from your network. Wait a minute and try again.",
  too_many_reports: "Your network has sent too many reports. Try again in an hour.",
  too_many_passphrases: "Too many wrong passphrases. Wait a minute and try again.",
  staff_only: "Hosting here needs the staff passphrase.",
  blocked: "Whoever runs this server has blocked your network for a while.",
  unknown_command: "The server did not understand. Reload the page and try again.",
  bad_payload: "The server did not understand. Reload the page and try again.",
  bad_field: "The server could not accept that. Check it and try again.",
  name_empty: "Type a name with at least one visible character.",
  name_too_long: "That name is too long. Use 24 characters or fewer.",
  unknown_deck: "This server has no such deck. Choose another one.",
  unavailable: "The game cannot save right now. Try again in a moment.",
  no_such_room: "No room has that code. Check it and try again.",
  already_in_room: "You are already in a room. Leave it first.",
  banned: "The host removed you from this room. Ask the host to let you back in.",
  room_locked: "This room is locked. Ask the host to unlock it.",
  room_full: "This room is full. Try again when someone leaves.",
  no_answer: "The server did not answer. Try again in a moment.",
  busy: "The server is very busy. Try again in a moment.",
  name_required: "The host asks for your name. Type it, then join.",
  deck_too_small: "That deck has too few cards for a board of this size.",
  tables_off: "This server has no public tables. Create a game and add bots.",
  bad_host_key: "This host link no longer works. It was replaced, or its game was deleted.",
  bad_moderator_key: "This moderator link no longer works. Ask the host for a new one.",
  one_seat: "This browser already has a seat in that room.",
  board_is_fixed: "Number bingo has its own board, so its size cannot be chosen.",
  ticket_patterns: "A 90-ball ticket is won by one row, two rows or a full board.",
  bad_drawing: "A drawn pattern needs the board's shape, and one cell that is not free.",
  pick_a_card: "Calls are picked in this room. Say which card to call.",
  calls_shuffled: "Calls are shuffled in this room, so none can be picked or taken back.",
  numbers_are_dealt: "In number bingo, boards are dealt and cannot be chosen.",
  win_rests_on_call: "A win rests on that call. It would go, with any won since.",
  host_takes_back: "A win rests on that call, so only the host can take it back.",
  later_prize: "A later prize has been won since, so this one stands.",
};

const es: typeof en = {
  offline: "No hay conexión. Inténtalo de nuevo en un momento.",
  code_missing: "Primero escribe el código de la sala.",
  copy_denied:
    "Este navegador no deja copiar. El enlace se puede seleccionar cuando el código está a la vista.",
  load_failed: "Una parte del juego no cargó. Recarga la página.",
  too_fast: "Vas muy rápido. Espera un momento e inténtalo de nuevo.",
  too_many_codes: "Demasiados códigos incorrectos. Espera un minuto e inténtalo de nuevo.",
  too_many_rooms: "Demasiadas salas nuevas desde tu red. Espera un minuto e inténtalo de nuevo.",
  too_many_reports: "Tu red ha enviado demasiados reportes. Inténtalo dentro de una hora.",
  too_many_passphrases: "Demasiadas contraseñas equivocadas. Espera un minuto e inténtalo de nuevo.",
  staff_only: "Para organizar aquí hace falta la contraseña del personal.",
  blocked: "Quien administra este servidor bloqueó tu red por un tiempo.",
  unknown_command: "El servidor no entendió. Recarga la página e inténtalo de nuevo.",
  bad_payload: "El servidor no entendió. Recarga la página e inténtalo de nuevo.",
  bad_field: "El servidor no pudo aceptarlo. Revísalo e inténtalo de nuevo.",
  name_empty: "Escribe un nombre con al menos un carácter visible.",
  name_too_long: "Ese nombre es muy largo. Usa 24 caracteres o menos.",
  unknown_deck: "Este servidor no tiene esa baraja. Elige otra.",
  unavailable: "El juego no puede guardar ahora. Inténtalo de nuevo en un momento.",
  no_such_room: "Ninguna sala tiene ese código. Revísalo e inténtalo de nuevo.",
  already_in_room: "Ya estás en una sala. Sal de ella primero.",
  banned: "El anfitrión te sacó de esta sala. Pídele que te deje volver.",
  room_locked: "Esta sala está bloqueada. Pide al anfitrión que la desbloquee.",
  room_full: "Esta sala está llena. Inténtalo cuando alguien salga.",
  no_answer: "El servidor no respondió. Inténtalo de nuevo en un momento.",
  busy: "El servidor está muy ocupado. Inténtalo de nuevo en un momento.",
  name_required: "El anfitrión pide tu nombre. Escríbelo y vuelve a entrar.",
  deck_too_small: "Esa baraja tiene muy pocas cartas para una tabla de este tamaño.",
  tables_off: "Este servidor no tiene mesas públicas. Crea una partida y agrega bots.",
  bad_host_key: "Este enlace de anfitrión ya no sirve. Se reemplazó o su partida se borró.",
  bad_moderator_key: "Este enlace de moderación ya no sirve. Pide otro al anfitrión.",
  one_seat: "Este navegador ya tiene un lugar en esa sala.",
  board_is_fixed: "El bingo de números tiene su propia tabla, y no se elige su tamaño.",
  ticket_patterns: "Un cartón de 90 bolas gana con una línea, dos líneas o lleno.",
  bad_drawing: "Una figura propia necesita la forma de la tabla y una casilla que no sea libre.",
  pick_a_card: "En esta sala se elige cada carta. Indica cuál cantar.",
  calls_shuffled: "En esta sala se baraja, así que no se puede elegir ni retirar una carta.",
  numbers_are_dealt: "En el bingo de números las tablas se reparten; no se eligen.",
  win_rests_on_call: "Hay un premio que depende de esa carta. Se perdería, junto con los posteriores.",
  host_takes_back: "Hay un premio que depende de esa carta: solo el anfitrión puede retirarla.",
  later_prize: "Ya se ganó un premio posterior, así que este se mantiene.",
};

type Sentences = () => Partial<Record<string, string>>;

const lists: Sentences[] = [words({ en, es })];

export function addProblems(sentences: Sentences): void {
  lists.push(sentences);
}

/** A reason that is newer than this build is told in the server's own words. */
export function explain({ reason, message }: { reason: string; message?: string }): string {
  const known = lists.map((sentences) => sentences()[reason]).find(Boolean);
  return known ?? message ?? explain({ reason: "bad_field" });
}
