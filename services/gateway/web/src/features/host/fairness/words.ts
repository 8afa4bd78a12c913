import { words } from "../../../i18n";
import { t as shared } from "../../play/room/words";
import type { Fault } from "./verdict";

const en = {
  sealed: (start: string) => `Call order sealed: ${start}`,
  verdicts: {
    fair: (_calls: number) => "Checked: the calls followed the order sealed at the start",
    late: (calls: number) => `Checked: the order did not change after you came in, at call ${calls}`,
    unseen: (_calls: number) => "Not checked: you came in after this round",
  },
  unfair: (round: number, fault: string) => `Round ${round} failed the fairness check: ${fault}`,
  faults: {
    wrong_hash: "the revealed order is not the one that was sealed.",
    wrong_deck: "the revealed order is not a whole deck.",
    wrong_calls: "the calls did not follow the sealed order.",
  } satisfies Record<Fault, string>,
  proofHow:
    "The server shuffles before the first call, and publishes a seal. To check it yourself, take the SHA-256 of the revealed text. It counts cards from 0.",
  sealSeen: "The seal that this device saw",
  sealOpened: "The revealed salt and order",
};

const es: typeof en = {
  sealed: (start) => `Orden sellado: ${start}`,
  verdicts: {
    fair: () => "Comprobado: las cartas siguieron el orden sellado al empezar",
    late: (calls) => `Comprobado: el orden no cambió desde que entraste, en la carta ${calls}`,
    unseen: () => "Sin comprobar: entraste después de esta ronda",
  },
  unfair: (round, fault) => `La ronda ${round} no pasó la prueba de juego limpio: ${fault}`,
  faults: {
    wrong_hash: "el orden revelado no es el que se selló.",
    wrong_deck: "el orden revelado no es una baraja completa.",
    wrong_calls: "las cartas no siguieron el orden sellado.",
  },
  proofHow:
    "El servidor baraja antes de la primera carta y publica un sello. Para comprobarlo, calcula el SHA-256 del texto revelado. Las cartas se cuentan desde 0.",
  sealSeen: "El sello que vio este dispositivo",
  sealOpened: "La sal y el orden revelados",
};

export const t = words({ en, es }, shared);
