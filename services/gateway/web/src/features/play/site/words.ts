import { words } from "../../../i18n";
import { t as shared } from "../../../ui/words";

const en = {
  privacyNotice: "Privacy",
  contactOperator: "Contact",
  staffTitle: "For staff",
  staffText: "On this site only staff can host. To join a game, you need only its code.",
  staffPassphrase: "Staff passphrase",
  staffWrong: "That is not the passphrase. Try again.",
  staffContinue: "Continue",
};

const es: typeof en = {
  privacyNotice: "Privacidad",
  contactOperator: "Contacto",
  staffTitle: "Para el personal",
  staffText: "En este sitio solo el personal puede organizar. Para unirte a una partida basta su código.",
  staffPassphrase: "Contraseña del personal",
  staffWrong: "Esa no es la contraseña. Inténtalo de nuevo.",
  staffContinue: "Continuar",
};

export const t = words({ en, es }, shared);
