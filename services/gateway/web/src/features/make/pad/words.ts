import { words } from "../../../i18n";
import { t as shared } from "../deck-tools/words";

const en = {
  paper: "Your drawing. Draw with a finger or the mouse.",
  useDrawing: "Use it",
  startOver: "Start over",
  tool: "Tool",
  tools: { pencil: "Pencil", brush: "Brush", bucket: "Backdrop", eraser: "Eraser" },
  colour: "Color",
  colours: {
    black: "Black",
    red: "Red",
    orange: "Orange",
    yellow: "Yellow",
    green: "Green",
    sky: "Sky blue",
    blue: "Blue",
    purple: "Purple",
    pink: "Pink",
    tan: "Tan",
    brown: "Brown",
    white: "White",
  },
};

const es: typeof en = {
  paper: "Tu dibujo. Dibuja con el dedo o con el ratón.",
  useDrawing: "Usarlo",
  startOver: "Empezar de nuevo",
  tool: "Herramienta",
  tools: { pencil: "Lápiz", brush: "Pincel", bucket: "Fondo", eraser: "Goma" },
  colour: "Color",
  colours: {
    black: "Negro",
    red: "Rojo",
    orange: "Naranja",
    yellow: "Amarillo",
    green: "Verde",
    sky: "Celeste",
    blue: "Azul",
    purple: "Morado",
    pink: "Rosa",
    tan: "Canela",
    brown: "Café",
    white: "Blanco",
  },
};

export const t = words({ en, es }, shared);
