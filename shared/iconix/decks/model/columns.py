"""What a heading in cards.csv means."""

import re
import unicodedata

from iconix.decks.model.text import folded

_HEADINGS = {
    "file": "file files filename picture image archivo fichero imagen arquivo imagem fichier",
    "name": "name names cardname nombre nome nom",
    "artist": "artist artists artistname author artista autor autora artiste auteur",
    "clue": "clue clues pista pistas dica dicas",
    "link": "link links artistlink enlace lien",
    "crop": "crop recorte",
    "name:en": "english ingles",
    "name:es": "spanish espanol",
    "name:fr": "french francais",
    "name:de": "german deutsch",
    "name:it": "italian italiano",
    "name:pt": "portuguese portugues",
}
# These count only in a table that has no plainer heading for the same thing.
_LOOSE_HEADINGS = {
    "file": "filenames filepath path photo photos pictures images img pic src imagefile imagename imagepath "
    "imagefilename picturefile foto fotos imagenes dibujo nombredearchivo nombredelarchivo",
    "name": "label labels title caption word words term terms front card cards cardtitle text item vocab "
    "vocabulary nombres etiqueta titulo palabra palabras termino carta cartas texto vocabulario anverso "
    "palavra palavras termo mot mots terme vocabulaire",
    "artist": "illustrator drawnby madeby creator credit credits ilustrador ilustradora dibujante creditos",
    "clue": "hint hints definition definitions meaning back riddle verse translation definicion significado "
    "reverso adivinanza verso copla traduccion definicao traducao indice devinette traduction",
    "link": "url website web homepage artisturl sitioweb",
    "number": "number no nr num n id index numero cardnumber",
}
_QUIZ_HEADINGS = {
    "name": "answer answers solution respuesta respuestas solucion resposta respostas reponse reponses",
    "clue": "question questions prompt pregunta preguntas pergunta perguntas",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_LOOSE_MEANINGS = {word: meaning for meaning, words in _LOOSE_HEADINGS.items() for word in words.split()}
# Alone, these are a number and an identifier far more often than Norwegian and Indonesian.
_NOT_LANGUAGES = {"no", "nr", "id", "by", "ok"}
_REGION = r"(?:-(?:[a-z]{2}|\d{3}|hans|hant|latn|cyrl))?"
LANGUAGE = re.compile(rf"[a-z]{{2,3}}{_REGION}")
_BARE_LANGUAGE = re.compile(rf"[a-z]{{2}}{_REGION}")
_LONGEST_HEADING = 60


def _words(heading: str) -> list[str]:
    plain = unicodedata.normalize("NFD", folded(heading) if len(heading) <= _LONGEST_HEADING else "")
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def meaning(heading: str) -> str | None:
    """`file`, `name`, `artist`, `clue`, `link` or `crop`; or `name:es` or `clue:es` for a language."""
    words = _words(heading)
    if known := _MEANINGS.get("".join(words)):
        return known
    for field in ("name", "clue"):
        rest = [word for word in words if _MEANINGS.get(word) != field]
        if len(rest) < len(words):
            code = "-".join(rest)
            code = _MEANINGS.get(code, code).removeprefix("name:")
            return f"{field}:{code}" if LANGUAGE.fullmatch(code) else None
    code = "-".join(words)
    return f"name:{code}" if _BARE_LANGUAGE.fullmatch(code) and code not in _NOT_LANGUAGES else None


def loose_meaning(heading: str) -> str | None:
    """What a heading such as `label` or `definition` stands for. `number` is a column that only counts."""
    # Only its accent tells a Spanish index from a French clue.
    if folded(heading) in ("#", "índice"):
        return "number"
    return _LOOSE_MEANINGS.get("".join(_words(heading)))


def quiz_meaning(heading: str) -> str | None:
    """In a quiz the answer is on the board, and the question is called."""
    word = "".join(_words(heading))
    return next((meaning for meaning, words in _QUIZ_HEADINGS.items() if word in words.split()), None)


def sure_meaning(heading: str) -> str | None:
    """For telling a heading from a card, where "go" and "der Name" are words and name no language."""
    found = meaning(heading) or loose_meaning(heading) or quiz_meaning(heading)
    code = (found or "").partition(":")[2]
    return None if code and f"name:{code}" not in _HEADINGS and folded(heading).split()[0] == code else found
