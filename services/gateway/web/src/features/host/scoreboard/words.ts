import { counted, words } from "../../../i18n";
import { t as shared } from "../../play/room/words";

const en = {
  scoreboard: (round: number) => `Scores after round ${round}`,
  points: (count: number) => counted(count, "pt"),
};

const es: typeof en = {
  scoreboard: (round) => `Puntos tras la ronda ${round}`,
  points: (count) => counted(count, "pt", "pts"),
};

export const t = words({ en, es }, shared);
