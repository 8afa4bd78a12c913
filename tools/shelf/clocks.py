"""Clock faces, named as people say the time. The phrases are model-written."""

import math
from collections.abc import Iterator

from tools.shelf.folders import DRAWN_BY, INK, PAPER, PINK, Deck, named, svg

# From one to twelve.
_HOURS = {
    "en": "one two three four five six seven eight nine ten eleven twelve",
    "es": "una dos tres cuatro cinco seis siete ocho nueve diez once doce",
    "pt": "uma duas três quatro cinco seis sete oito nove dez onze doze",
    "fr": "une deux trois quatre cinq six sept huit neuf dix onze douze",
    "de": "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "it": "una due tre quattro cinque sei sette otto nove dieci undici dodici",
    "ar": "الواحدة الثانية الثالثة الرابعة الخامسة السادسة السابعة الثامنة التاسعة العاشرة "
    "الحادية_عشرة الثانية_عشرة",
    "uk": "перша друга третя четверта п’ята шоста сьома восьма дев’ята десята одинадцята дванадцята",
    "zh": "一 两 三 四 五 六 七 八 九 十 十一 十二",
}
# On the hour, and at a quarter past, half past and a quarter to.
_PHRASES = {
    "en": ("{now} o’clock", "quarter past {now}", "half past {now}", "quarter to {next}"),
    "es": ("las {now} en punto", "las {now} y cuarto", "las {now} y media", "las {next} menos cuarto"),
    "pt": ("{now} horas", "{now} e quinze", "{now} e meia", "quinze para as {next}"),
    "fr": ("{now} heures", "{now} heures et quart", "{now} heures et demie", "{next} heures moins le quart"),
    "de": ("{now} Uhr", "Viertel nach {now}", "halb {next}", "Viertel vor {next}"),
    "it": ("le {now}", "le {now} e un quarto", "le {now} e mezza", "le {next} meno un quarto"),
    "ar": ("الساعة {now}", "{now} والربع", "{now} والنصف", "{next} إلا ربعًا"),
    "uk": ("{now} година", "{now} п’ятнадцять", "{now} тридцять", "за чверть {next}"),
    "zh": ("{now}点", "{now}点一刻", "{now}点半", "{now}点三刻"),
}
_IRREGULAR = {
    "las una": "la una",
    "uma horas": "uma hora",
    "as uma": "a uma",
    "une heures": "une heure",
    "douze heures": "midi",
    "midi et demie": "midi et demi",
    "eins Uhr": "ein Uhr",
    "le una": "l’una",
}
# Strokes about their own middle, 8 wide and 14 high: a picture has no fonts.
_DIGITS = {
    "0": "M0-7C6-7 6 7 0 7S-6-7 0-7",
    "1": "M-2-4L1-7V7",
    "2": "M-4-4C-3-9 7-8 3-1L-4 7H4",
    "3": "M-4-5C-1-10 8-5 0-1C8 0 4 11-4 5",
    "4": "M2 7V-7L-5 3H5",
    "5": "M4-7H-3L-4-1C7-5 7 11-4 6",
    "6": "M3-7C-6-6-6 7 0 7S6-5-4 1",
    "7": "M-4-7H4L-1 7",
    "8": "M0-1C-6-2-4-7 0-7S6-2 0-1S-5 7 0 7S6 0 0-1",
    "9": "M-3 7C6 6 6-7 0-7S-6 5 4-1",
}


def _said(language: str, hour: int, minute: int) -> str:
    hours = _HOURS[language].split()
    text = _PHRASES[language][minute // 15].format(now=hours[hour - 1], next=hours[hour % 12])
    for regular, right in _IRREGULAR.items():
        text = text.replace(regular, right)
    return text.replace("_", " ")


def _numeral(hour: int) -> str:
    x, y = 74 * math.sin(hour * math.pi / 6), -74 * math.cos(hour * math.pi / 6)
    shifts = (-8, 5) if hour > 9 else (0,)
    return "".join(
        f'<path transform="translate({round(x + shift)} {round(y)})scale(1.25)" d="{_DIGITS[digit]}"/>'
        for digit, shift in zip(str(hour), shifts, strict=True)
    )


def _face(hour: int, minute: int) -> str:
    return svg(
        f'<g fill="none" stroke="{INK}" stroke-linecap="round" stroke-linejoin="round" stroke-width="2.8">'
        f'<circle r="96" fill="{PAPER}" stroke-width="7"/>{"".join(map(_numeral, range(1, 13)))}'
        f'<path d="M0 0V-59" stroke-width="7" transform="rotate({minute * 6})"/>'
        f'<path d="M0 0V-36" stroke="{PINK}" stroke-width="12" transform="rotate({hour * 30 + minute / 2})"/>'
        f'</g><circle r="8" fill="{INK}"/>'
    )


def _deck(deck_id: str, titles: list[str], minutes: tuple[int, int]) -> Deck:
    rows, files = [], {}
    for hour in range(1, 13):
        for minute in minutes:
            files[file := f"{hour:02}{minute:02}.svg"] = _face(hour, minute)
            names = named([_said(language, hour, minute) for language in _HOURS])
            rows.append({"file": file, **names, "clue": f"{hour}:{minute:02}", "artist": DRAWN_BY})
    cover = [_said("en", 10, minutes[1]), _said("en", 7, minutes[0]), _said("en", 4, minutes[0])]
    return Deck(deck_id, titles, "maths", cover, rows, files=files)


def decks() -> Iterator[Deck]:
    yield _deck("clocks", ["Telling the time", "¿Qué hora es?", "Que horas são?", "Lire l’heure"], (0, 30))
    titles = [
        "Quarter past, quarter to",
        "Y cuarto, menos cuarto",
        "Quartos de hora",
        "Et quart, moins le quart",
    ]
    yield _deck("clocks-quarters", titles, (15, 45))
