import { words } from "../../../i18n";

const en = {
  legend: "Kind of game",
  friends: ["Friends", "You play too. First ¡Bingo! wins."],
  classroom: ["Classroom", "Big screen, safe names, your pace."],
  stream: ["Stream", "Big screen, safe names, hidden code."],
};

const es: typeof en = {
  legend: "Tipo de partida",
  friends: ["Amigos", "Tú también juegas. Gana el primer ¡Bingo!"],
  classroom: ["Clase", "Pantalla grande y apodos, a tu ritmo."],
  stream: ["En vivo", "Pantalla grande, apodos y código oculto."],
};

export const t = words({ en, es });
