import { counted, listOf, words } from "../../../i18n";
import { t as shared } from "../deck-tools/words";

const some = (parts: [number, string, string?][]) =>
  listOf(parts.filter(([count]) => count > 0).map((part) => counted(...part)));

const en = {
  myThings: "My things",
  decks: "Decks",
  noDecks: "The decks that you make are listed here.",
  makeDeck: "Make a deck",
  keptUntil: (day: string) => `kept at least until ${day}`,
  decksExpire: (days: number) => `A deck expires after ${counted(days, "day")} unused: export it to keep it.`,
  games: "Saved games",
  noGames: "To keep a game for another day, host it and choose Save game.",
  untitledGame: "Iconix Bingo",
  startsOn: (time: string) => `Starts ${time}`,
  lastUsed: (time: string) => `Last used ${time}`,
  open: "Open",
  forget: "Forget",
  forgetTitle: (title: string) => `Forget “${title}” here?`,
  forgetDeck: "The deck is not deleted, but you will need its edit link or a backup to change it again.",
  forgetGame: "The game is not deleted, but you will need its host link or a backup to open it again.",
  backup: "Backup",
  backupTitle: "Iconix Bingo backup",
  backupWhy:
    "Only this browser has these lists, and Safari clears them after a week away. One secret link brings them back, on any device.",
  lostThem: "Missing something? Open your backup link, or the link of that deck or game.",
  onlyHere: (count: number) => `${count} of these ${count === 1 ? "is" : "are"} only in this browser.`,
  allKept: "You have a link for all of these.",
  copyBackup: "Copy backup link",
  restoreFile: "Restore from a file",
  restoreTitle: "Restore this backup?",
  contents: (decks: number, games: number, boards: number) =>
    some([
      [decks, "deck"],
      [games, "saved game"],
      [boards, "picked board"],
    ]) || "nothing",
  restoreText: (contents: string) =>
    `It holds ${contents}. Nothing here is replaced. Whoever uses this browser will be able to open them.`,
  restore: "Restore",
  restored: "Your things are back.",
  didNotFit: (count: number) =>
    `The lists are full, and ${count} did not fit. Forget some, and restore again.`,
  cannotRestore: "Nothing was restored",
  unreadable: {
    none: "That file has no backup in it. Choose the .txt file that was saved here.",
    damaged: "That backup is cut short or damaged. Copy the whole link, or restore from its file.",
    newer: "That backup was made by a newer page. Reload this one, and try again.",
  },
};

const es: typeof en = {
  myThings: "Mis cosas",
  decks: "Barajas",
  noDecks: "Aquí aparecen las barajas que hagas.",
  makeDeck: "Crea tu baraja",
  keptUntil: (day) => `se guarda al menos hasta el ${day}`,
  decksExpire: (days) =>
    `Una baraja caduca tras ${counted(days, "día")} sin uso: expórtala para conservarla.`,
  games: "Partidas guardadas",
  noGames: "Para conservar una partida, créala y elige Guardar partida.",
  untitledGame: "Iconix Bingo",
  startsOn: (time) => `Empieza: ${time}`,
  lastUsed: (time) => `Último uso: ${time}`,
  open: "Abrir",
  forget: "Olvidar",
  forgetTitle: (title) => `¿Olvidar «${title}» aquí?`,
  forgetDeck: "La baraja no se borra, pero necesitarás su enlace de edición o un respaldo para cambiarla.",
  forgetGame: "La partida no se borra, pero necesitarás su enlace de anfitrión o un respaldo para abrirla.",
  backup: "Respaldo",
  backupTitle: "Respaldo de Iconix Bingo",
  backupWhy:
    "Solo este navegador tiene estas listas, y Safari las borra tras una semana sin visitas. Un enlace secreto las recupera en cualquier dispositivo.",
  lostThem: "¿Te falta algo? Abre tu enlace de respaldo, o el enlace de esa baraja o partida.",
  onlyHere: (count) => `${count} ${count === 1 ? "está" : "están"} solo en este navegador.`,
  allKept: "Tienes un enlace para todas.",
  copyBackup: "Copiar enlace de respaldo",
  restoreFile: "Restaurar desde un archivo",
  restoreTitle: "¿Restaurar este respaldo?",
  contents: (decks, games, boards) =>
    some([
      [decks, "baraja"],
      [games, "partida guardada", "partidas guardadas"],
      [boards, "tabla elegida", "tablas elegidas"],
    ]) || "0 cosas",
  restoreText: (contents) =>
    `Contiene ${contents}. No se reemplaza nada. Quien use este navegador podrá abrirlas.`,
  restore: "Restaurar",
  restored: "Tus cosas están de vuelta.",
  didNotFit: (count) => `Las listas están llenas y no cupieron ${count}. Olvida algunas y restaura de nuevo.`,
  cannotRestore: "No se restauró nada",
  unreadable: {
    none: "Ese archivo no contiene un respaldo. Elige el archivo .txt que guardaste aquí.",
    damaged: "Ese respaldo está incompleto o dañado. Copia el enlace entero o restaura desde su archivo.",
    newer: "Ese respaldo se hizo con una página más nueva. Recarga esta e inténtalo de nuevo.",
  },
};

export const t = words({ en, es }, shared);
