/** What the server can say about a file, a list or a card. The English is the server's own. */
import { words } from "../../../i18n";
import { REMARKS } from "./remarks.gen";

const en = { remarks: REMARKS };

const es: typeof en = {
  remarks: {
    // Places, which go before a sentence
    the_list: () => "La lista",
    the_zip: () => "El zip",
    the_picture: () => "La imagen",
    the_title: () => "El título",
    the_licence: () => "La licencia",
    the_deck: () => "La baraja",
    the_bean: () => "El frijol",
    your_card: () => "Tu carta",
    card: ({ number }) => `Carta ${number}`,
    named_card: ({ number, name }) => `Carta ${number}, «${name}»`,
    row: ({ table, number }) => `${table}, fila ${number}`,
    row_with_file: ({ table, number, file }) => `${table}, fila ${number}, «${file}»`,
    // Lists
    no_cards: () => "no tiene cartas.",
    empty_list: () => "no tiene cartas. Está vacía.",
    not_text: () =>
      "no es texto ni una hoja de cálculo, o está incompleto. Guárdalo como UTF-8 (en Excel, «CSV UTF-8»).",
    read_as_western: () =>
      "no es Unicode, así que se lee como texto de Europa occidental. Si hay letras raras, guárdalo como UTF-8 (en Excel, «CSV UTF-8»).",
    bad_workbook: () =>
      "no es un libro .xlsx, .xls u .ods, o está dañado o tiene contraseña. Guárdalo de nuevo, o pega sus celdas.",
    bad_json: ({ line, column }) => `es JSON con un error en el renglón ${line}, columna ${column}.`,
    too_many_rows: ({ most }) => `tiene más de ${most} filas, que es el límite.`,
    long_row: ({ number }) =>
      `la fila ${number} tiene una celda demasiado larga. ¿Quedaron comillas sin cerrar?`,
    open_quote: ({ number }) => `la fila ${number} abre comillas (") y no las cierra.`,
    wide_row: ({ most }) => `tiene más de ${most} columnas, y las demás se omiten.`,
    first_sheet: ({ sheet, others }) => `se lee la hoja «${sheet}», y no ${others}.`,
    unformatted: ({ text }) =>
      `«${text}» es el valor de una celda, que la hoja puede mostrar de otro modo. Para conservar fechas, fracciones y precios, pega las celdas.`,
    no_sounds: () => "sus sonidos se omiten.",
    marks_removed: ({ mark }) => `«${mark}» y similares solo marcan los renglones, así que se quitan.`,
    marks_kept: ({ mark }) => `«${mark}» y similares se conservan como parte de los nombres.`,
    cut_at: ({ mark }) => `cada renglón se separa en «${mark}», aunque podría leerse de otro modo.`,
    not_cut: ({ mark }) => `cada renglón es un nombre, aunque podría separarse en «${mark}».`,
    read_across: () => "cada palabra se lee como una carta, aunque podría serlo cada renglón.",
    read_as_heading: ({ text }) => `«${text}» se lee como encabezado, no como carta.`,
    set_aside: ({ text }) => `«${text}» se lee como título o comentario, no como carta.`,
    same_role: ({ first, second }) =>
      `dos columnas significan lo mismo: «${first}» y «${second}». Deja solo una.`,
    no_name_column: ({ headings }) => `no hay columna de nombres entre ${headings}. Titula una «nombre».`,
    no_artist_column: () => "no hay columna de artistas, así que no se da crédito a nadie.",
    taken_for_names: ({ heading }) => `la columna «${heading}» se lee como los nombres.`,
    taken_for_clues: ({ number }) => `la columna ${number} se lee como las pistas.`,
    unused_column: ({ heading }) => `la columna «${heading}» no se usa.`,
    unused_cells: ({ number, text }) => `la columna ${number}, que tiene «${text}», no se usa.`,
    under_no_heading: ({ text }) =>
      `«${text}» no está bajo ningún encabezado. Si es parte de un nombre, ponlo entre comillas.`,
    roles_by_look: ({ roles }) => `no tiene encabezados, así que sus columnas se leen como: ${roles}.`,
    name_role: () => "nombre",
    clue_role: () => "pista",
    file_role: () => "archivo",
    artist_role: () => "artista",
    link_role: () => "enlace",
    number_role: () => "número de fila",
    no_role: () => "sin usar",
    not_an_address: ({ text }) => `«${text}» no es una dirección web, así que se omite.`,
    and_more: ({ count }) => `Y ${count} más.`,
    // Cards
    no_name: () => "no tiene nombre.",
    same_name: ({ first }) => `se llama igual que ${first}, así que sonarán igual al cantarlas.`,
    one_answer: ({ first }) => `se llama igual que ${first}, así que son una sola carta.`,
    too_long: ({ text, most }) => `«${text}» tiene más de ${most} caracteres.`,
    not_a_link: ({ text, most }) =>
      `«${text}» no es una dirección http:// o https:// de hasta ${most} caracteres.`,
    not_a_language: ({ text }) => `«${text}» no es un código de idioma, como es o pt-BR.`,
    too_many_languages: ({ most }) => `tiene más de ${most} idiomas, que es el límite.`,
    not_a_crop: ({ text }) =>
      `«${text}» no es un recorte. Escribe "center", "none", o x e y de 0 a 100 y un zoom de 100 a 400, como "50 30 120".`,
    // Folders
    no_folder: () => "no existe esa carpeta.",
    not_a_folder: () => "es un archivo, y una baraja es una carpeta. Si es un zip, descomprímelo.",
    unreadable: ({ cause }) => `no se puede leer: ${cause}.`,
    too_many_files: ({ most }) => `contiene más de ${most} archivos, que es el límite.`,
    outside_folder: () => "está fuera de la carpeta. Copia la imagen dentro y escribe solo su nombre.",
    link_outside: () => "es un enlace a algo fuera de la carpeta. Copia el archivo dentro.",
    not_a_file: () => "no es un archivo normal.",
    large_file: ({ mb, most }) => `pesa ${mb} MB, y el límite es de ${most} MB.`,
    missing_file: () => "no está en la carpeta.",
    not_shared: () => "no es una de las imágenes compartidas.",
    misspelt_file: ({ near }) => `no está en la carpeta. ¿Quisiste decir «${near}»?`,
    several_files: ({ files }) => `podría ser cualquiera de estos: ${files}. Deja solo uno.`,
    bean_is_a_card: () => "está entre las cartas, así que es una carta y no la ficha.",
    second_bean: ({ first }) => `es un segundo frijol, además de ${first}. Deja solo uno.`,
    not_listed: ({ table }) => `no está en ${table}, así que se omite.`,
    read_as_table: () => "se lee como cards.csv.",
    no_table: ({ files }) =>
      `falta, pero está ${files}. Guarda la lista como cards.csv, o quita ese archivo.`,
    camera_names: ({ count, name }) =>
      `${count} de sus cartas se cantarían con un número de cámara, como «${name}». Cambia sus nombres.`,
    wrong_count: ({ count, fewest, most }) => `tiene ${count}, y una baraja tiene de ${fewest} a ${most}.`,
    deck_is_deeper: ({ fewest, most, folder }) =>
      `no tiene imágenes, y una baraja tiene de ${fewest} a ${most}. ¿Está la baraja en «${folder}»?`,
    one_card: () => "1 carta",
    cards: ({ count }) => `${count} cartas`,
    one_picture: () => "1 imagen",
    pictures: ({ count }) => `${count} imágenes`,
    besides_bean: ({ count }) => `${count} además del frijol`,
    same_file: ({ first }) => `es el mismo archivo que ${first}. Cada carta necesita su propia imagen.`,
    same_content: ({ first }) => `es idéntica a ${first}. Cada carta necesita su propia imagen.`,
    same_look: ({ first }) => `se ve igual que ${first}. Cada carta necesita su propia imagen.`,
    // deck.toml
    bad_toml: ({ cause }) =>
      `no se puede leer: ${cause}. Escribe cada línea como title = "Nuestra baraja", con comillas rectas.`,
    unknown_format: ({ found, first, last }) =>
      `tiene el formato «${found}», y esta versión de Iconix Bingo lee los formatos ${first} y ${last}.`,
    unused_key: ({ key }) => `«${key}» no se usa.`,
    key_not_text: ({ key }) => `${key} debe ser un texto entre comillas.`,
    long_key: ({ key, most }) => `${key} tiene más de ${most} caracteres, que es el límite.`,
    bad_titles: () => '[titles] debe ir al final, y tener solo líneas como es = "Nuestra baraja".',
    too_many_titles: ({ most }) => `[titles] tiene más de ${most} idiomas, que es el límite.`,
    unused_language: ({ text }) => `el idioma «${text}» no es un código como es, así que no se usa.`,
    // Zips
    not_a_zip: () => "no es un zip, o está dañado o incompleto. Comprime la carpeta otra vez.",
    large_unpacked: ({ mb, most }) => `descomprimido ocupa ${mb} MB, y el límite es de ${most} MB.`,
    entry_outside: ({ file }) => `contiene «${file}», que está fuera de la carpeta.`,
    entry_twice: ({ file }) => `contiene «${file}» dos veces. Deja solo uno.`,
    entry_damaged: ({ file }) => `contiene «${file}», que no se puede descomprimir: está dañado.`,
    entry_unwritable: ({ file, cause }) => `contiene «${file}», que no se puede descomprimir: ${cause}.`,
    deep_folders: ({ most }) => `tiene más de ${most} niveles de carpetas, que es el límite.`,
    zip_password: () => "tiene contraseña. Comprime la carpeta otra vez sin ella.",
    odd_compression: () =>
      "usa una compresión poco común. Comprime la carpeta con la herramienta del sistema.",
    large_pictures: ({ mb, most }) =>
      `tiene ${mb} MB de imágenes aun después de reducirlas, y el límite es de ${most} MB.`,
    // Pictures
    empty_file: () => "está vacío. Si está en una carpeta de la nube, descárgalo primero.",
    not_a_picture: () => "no es una imagen. Guárdalo como SVG, PNG, JPEG o WebP.",
    other_kind: ({ kind }) => `es un archivo ${kind}. Guárdalo como SVG, PNG, JPEG o WebP.`,
    zip_or_document: () => "es un zip o un documento. Guárdalo como SVG, PNG, JPEG o WebP.",
    damaged_picture: ({ kind }) => `es un archivo ${kind} dañado o incompleto. Guárdalo o cópialo otra vez.`,
    damaged_or_huge: ({ kind }) =>
      `es un archivo ${kind} dañado o incompleto, o demasiado grande para leerlo aquí. Guárdalo otra vez, más pequeño.`,
    too_many_pixels: ({ width, height, megapixels, most }) =>
      `mide ${width} x ${height} píxeles (${megapixels} megapíxeles), y el límite es de ${most} megapíxeles.`,
    needs_memory: () => "necesita más memoria de la que se permite aquí. Reduce su tamaño.",
    slow_to_read: ({ seconds }) =>
      `tarda más de ${seconds} s en leerse, que es el límite. Hazlo más pequeño.`,
    decoder_died: () => "no se pudo leer. Guárdalo otra vez, más pequeño o en otro formato.",
    server_fault: () => "no se puede leer por un fallo del servidor.",
    far_too_much: () => "contiene mucho más de lo que cabe en una baraja.",
    // SVG
    damaged_svg: ({ cause }) => `es un archivo SVG dañado o incompleto (${cause}). Guárdalo otra vez.`,
    not_svg: () => "es una página web u otro XML, no una imagen SVG.",
    large_drawing: ({ mb, most }) =>
      `es un dibujo de ${mb} MB, y el límite es de ${most} MB. Guárdalo como PNG.`,
    large_download: ({ mb, most }) =>
      `ocuparía ${mb} MB en la descarga de cada jugador, y el límite es de ${most} MB. Guárdalo como PNG.`,
    svg_elements: ({ most }) => `tiene más de ${most} elementos, que es el límite. Guárdalo como PNG.`,
    svg_depth: ({ most }) => `tiene más de ${most} niveles de grupos, que es el límite. Guárdalo como PNG.`,
    svg_entities: () => "tiene entidades XML que cargan archivos o se multiplican. Guárdalo como SVG simple.",
    svg_copies: ({ most }) => `copia sus propias partes en más de ${most} formas. Guárdalo como PNG.`,
    svg_nesting: () => "tiene estilos o copias demasiado anidados. Guárdalo como PNG.",
    svg_styles: ({ most }) => `tiene más de ${most} MB de estilos y fuentes. Guárdalo como PNG.`,
    svg_blank: () => "no tiene nada que se pueda dibujar. Guárdalo como PNG.",
    svg_other_file: ({ file }) =>
      `muestra otro archivo, «${file}». Incrústalo en el SVG, o guárdalo como PNG.`,
    svg_many_pictures: () => "contiene demasiadas imágenes. Guárdalo como PNG.",
    svg_odd_picture: () => "contiene una imagen que no es PNG, JPEG ni WebP. Guarda todo como PNG.",
    svg_bad_picture: ({ flaw }) => `contiene una imagen que ${flaw}`,
    left_out: ({ parts }) => `se omitió: ${parts}.`,
    animation: () => "animación",
    at_rules: () => "reglas @ de CSS",
    flowed_text: () => "texto fluido",
    fonts: () => "fuentes",
    links: () => "enlaces",
    outside_styles: () => "estilos que usan otros archivos",
    scripts: () => "scripts",
    web_content: () => "contenido web",
    // The studio
    too_many_cards: ({ count, most }) => `tiene ${count} cartas, y el límite es de ${most}.`,
    bad_card_id: () => "necesita un identificador propio, de hasta 24 letras, cifras y guiones.",
    same_picture: ({ number }) =>
      `tiene la misma imagen que la carta ${number}. Cada carta necesita su propia imagen.`,
    same_as_bean: () => "tiene la misma imagen que el frijol. Cada carta necesita su propia imagen.",
    picture_lapsed: () =>
      "Una imagen no es de esta baraja, o pasó demasiado tiempo sin usarse. Añádela otra vez.",
    licence_agreed: () => "La licencia no puede cambiar: hay artistas que ya la aceptaron para sus imágenes.",
    no_licence: () => "Elige primero una licencia: cada artista la acepta.",
    no_artist: () => "Escribe el nombre con el que firmas la imagen.",
    no_picture: () => "Primero dibuja o sube la imagen.",
    // An address's limits
    hourly_limit: ({ most, things, minutes }) =>
      `Cada dirección tiene un límite de ${most} ${things} por hora, y esta ya lo alcanzó. Vuelve a intentarlo en ${minutes} min.`,
    share_limit: ({ most }) =>
      `Las barajas hechas desde una dirección pueden ocupar aquí ${most} MB, la mitad de lo que dejan las demás. Borra una baraja o avisa a quien administra el servidor.`,
    saved_limit: () => "Esta dirección ya guardó demasiado hoy. Sigue mañana.",
    changes: () => "cambios",
    complaints: () => "denuncias",
    lists: () => "listas",
    new_decks: () => "barajas nuevas",
    uploads: () => "envíos",
    wrong_passphrases: () => "contraseñas erróneas",
  },
};

export const t = words({ en, es });
