import { words } from "../../../i18n";

const en = {
  keepLink: "Keep your link",
  keepWhy: "A browser can forget, and a bookmark is not enough. With the link you get back in on any device.",
  linkKept: "Keep that message or file: its link opens this on any device.",
  letter:
    "This link opens it on any device. Keep it secret: whoever has it can change or delete what it opens.",
  sendToMyself: "Send it to myself",
  saveAsFile: "Save as a file",
  linkCopied: "Copied!",
  cannotCopy: "This browser will not copy. Save the link as a file.",
  showLink: "Show link",
  hideLink: "Hide link",
  theLink: "The link",
  showLinkTitle: "Can others see this screen?",
  showLinkWarning: "Anyone who reads or scans this link can use it.",
  showAnyway: "Show it",
};

const es: typeof en = {
  keepLink: "Guarda tu enlace",
  keepWhy:
    "Un navegador puede olvidar, y un marcador no basta. Con el enlace vuelves a entrar desde cualquier dispositivo.",
  linkKept: "Conserva ese mensaje o archivo: su enlace abre esto en cualquier dispositivo.",
  letter:
    "Este enlace lo abre en cualquier dispositivo. No lo compartas: quien lo tenga puede cambiar o borrar lo que abre.",
  sendToMyself: "Enviármelo",
  saveAsFile: "Guardar en un archivo",
  linkCopied: "¡Copiado!",
  cannotCopy: "Este navegador no deja copiar. Guarda el enlace en un archivo.",
  showLink: "Ver enlace",
  hideLink: "Ocultar enlace",
  theLink: "El enlace",
  showLinkTitle: "¿Alguien más ve esta pantalla?",
  showLinkWarning: "Cualquiera que lea o escanee este enlace podrá usarlo.",
  showAnyway: "Mostrarlo",
};

export const t = words({ en, es });
