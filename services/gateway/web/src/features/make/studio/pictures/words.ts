import { counted, words } from "../../../../i18n";

const en = {
  readyMade: (count: number) => `${counted(count, "ready-made picture")}.`,
  tapToChange: "Tap a card for another.",
  removeAll: "Remove them",
  removedAll: "The ready-made pictures are removed. Undo brings them back.",
  findPictures: "Find pictures",
  suggesting: {
    done: "Words with no picture play as word cards.",
    asking: "Finding pictures…",
    failed: "The pictures could not be fetched.",
    none: "No word has a clear picture. Tap a card to search for one.",
  },
  choices: "Ready-made pictures",
  searchHelp: "Search for a picture",
  typeAWord: "Type a word to see its pictures.",
  noneFound: "No picture for that. Try a simpler word.",
  allTaken: "Another card has that picture already.",
  searchFailed: "The pictures cannot be searched just now.",
};

const es: typeof en = {
  readyMade: (count) => `${counted(count, "imagen del catálogo", "imágenes del catálogo")}.`,
  tapToChange: "Toca una carta para cambiarla.",
  removeAll: "Quitarlas",
  removedAll: "Se quitaron las imágenes del catálogo. Deshacer las devuelve.",
  findPictures: "Buscar imágenes",
  suggesting: {
    done: "Las palabras sin imagen se juegan como texto.",
    asking: "Buscando imágenes…",
    failed: "No se pudieron traer las imágenes.",
    none: "Ninguna palabra tiene una imagen clara. Toca una carta para buscarla.",
  },
  choices: "Imágenes del catálogo",
  searchHelp: "Busca una imagen",
  typeAWord: "Escribe una palabra para ver sus imágenes.",
  noneFound: "No hay imagen para eso. Prueba una palabra más simple.",
  allTaken: "Otra carta ya tiene esa imagen.",
  searchFailed: "Ahora no se pueden buscar imágenes.",
};

export const t = words({ en, es });
