import { en } from "./words.en";
import { es } from "./words.es";

export const language = navigator.language.startsWith("es") ? "es" : "en";
export const t = { en, es }[language];
