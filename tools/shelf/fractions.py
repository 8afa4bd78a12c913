"""Shaded shapes, with model-written names. Each is in its lowest terms, so no two are equal."""

import math
from collections.abc import Iterator

from tools.shelf.folders import DRAWN_BY, INK, LANGUAGES, PAPER, PINK, Deck, named, svg

_DENOMINATORS = (2, 3, 4, 5, 6, 8, 9, 10)
# Columns and rows. Fine slices of a circle are hard to count on a board.
_GRIDS = {5: (5, 1), 9: (3, 3), 10: (5, 2)}
# From one to nine.
_COUNTS = {
    "en": "one two three four five six seven eight nine",
    "es": "un dos tres cuatro cinco seis siete ocho nueve",
    "pt": "um dois três quatro cinco seis sete oito nove",
    "fr": "un deux trois quatre cinq six sept huit neuf",
    "de": "ein zwei drei vier fünf sechs sieben acht neun",
    "it": "un due tre quattro cinque sei sette otto nove",
    "ar": "واحد اثنان ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة",
    "uk": "одна дві три чотири п’ять шість сім вісім дев’ять",
    "zh": "一 二 三 四 五 六 七 八 九",
}
# One part, for each of the denominators.
_PARTS = {
    "en": "half third quarter fifth sixth eighth ninth tenth",
    "es": "medio tercio cuarto quinto sexto octavo noveno décimo",
    "pt": "meio terço quarto quinto sexto oitavo nono décimo",
    "fr": "demi tiers quart cinquième sixième huitième neuvième dixième",
    "de": "Halb Drittel Viertel Fünftel Sechstel Achtel Neuntel Zehntel",
    "it": "mezzo terzo quarto quinto sesto ottavo nono decimo",
    "ar": "نصف ثلث ربع خمس سدس ثمن تسع عشر",
    "uk": "друга третя четверта п’ята шоста восьма дев’ята десята",
    "zh": "二 三 四 五 六 八 九 十",
}
_WHOLE = "one whole,un entero,um inteiro,un entier,ein Ganzes,un intero,واحد صحيح,одна ціла,一个整体"


def _said(language: str, over: int, under: int) -> str:
    count, part = _COUNTS[language].split()[over - 1], _PARTS[language].split()[_DENOMINATORS.index(under)]
    if language == "zh":
        return f"{part}分之{count}"
    if language == "ar":
        # One part, the dual, and the broken plural.
        return {1: part, 2: f"{part}ان"}.get(over, f"{count} أ{part[:2]}ا{part[2]}")
    if over > 1 and language == "it":
        part = f"{part[:-1]}i"
    elif over > 1 and language == "uk":
        part = part[:-1] + ("іх" if under == 3 else "их")
    elif over > 1 and language != "de":
        part = part.removesuffix("s") + "s"
    return f"{count} {part}"


def _piece(place: int, under: int) -> str:
    if under == 1:
        return '<circle r="92"'
    if under in _GRIDS:
        columns, rows = _GRIDS[under]
        width, height = 180 // columns, 60 if rows > 1 else 90
        x, y = place % columns * width - 90, place // columns * height - rows * height // 2
        return f'<path d="M{x} {y}h{width}v{height}h-{width}z"'
    turns = (2 * math.pi * each / under for each in (place, place + 1))
    start, end = (f"{round(92 * math.sin(turn))} {round(-92 * math.cos(turn))}" for turn in turns)
    return f'<path d="M0 0L{start}A92 92 0 0 1 {end}z"'


def _shape(over: int, under: int) -> str:
    pieces = "".join(f'{_piece(n, under)} fill="{PINK if n < over else PAPER}"/>' for n in range(under))
    return svg(f'<g stroke="{INK}" stroke-width="6" stroke-linejoin="round">{pieces}</g>')


def decks() -> Iterator[Deck]:
    rows, files = [], {}
    lowest = [
        (over, under) for under in _DENOMINATORS for over in range(1, under) if math.gcd(over, under) == 1
    ]
    for over, under in [(1, 1), *lowest]:
        files[file := f"{over}-of-{under}.svg"] = _shape(over, under)
        names = [_said(code, over, under) for code in LANGUAGES] if under > 1 else _WHOLE.split(",")
        clue = f"{over}/{under}".removesuffix("/1")
        rows.append({"file": file, **named(names), "clue": clue, "artist": DRAWN_BY})
    cover = ["three quarters", "one half", "five ninths"]
    yield Deck(
        "fractions", ["Fractions", "Fracciones", "Frações", "Fractions"], "maths", cover, rows, files=files
    )
