import { words } from "../../../i18n";

const en = {
  showLink: "Show link",
  hideLink: "Hide link",
  theLink: "The link",
  showLinkTitle: "Can others see this screen?",
  showLinkWarning: "Anyone who reads or scans this link can use it.",
  showAnyway: "Show it",
};

const es: typeof en = {
  showLink: "Ver enlace",
  hideLink: "Ocultar enlace",
  theLink: "El enlace",
  showLinkTitle: "¿Alguien más ve esta pantalla?",
  showLinkWarning: "Cualquiera que lea o escanee este enlace podrá usarlo.",
  showAnyway: "Mostrarlo",
};

export const t = words({ en, es });
