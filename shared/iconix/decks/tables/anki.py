"""Anki's "Notes in Plain Text", which opens with lines such as `#separator:tab` and `#tags column:3`."""

import itertools
import re
from html.parser import HTMLParser
from urllib.parse import unquote

import regex

from iconix.decks.model.remarks import Say
from iconix.decks.tables import delimited, roles
from iconix.decks.tables.shapes import Grid, Reading, Record

_SETTING = re.compile(r"#([a-z ]{4,20}):(.*)")
_DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_READING = regex.compile(r" ?(?<!\p{Han})(\p{Han}+)\[([\p{Hiragana}\p{Katakana}ー]+)\]")
_CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!::|\}\}).){1,300})(?:::((?:(?!\}\}).){0,300}))?\}\}", re.DOTALL)
_MOST_GAPS = 20
# The characters that Unicode can raise or lower, those forms of them, and the sign to write for any others.
_SCRIPTS = {
    "sup": ("0123456789+-−=()abdeimnorstxyh", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᵈᵉⁱᵐⁿᵒʳˢᵗˣʸʰ", "^"),
    "sub": ("0123456789+-−=()aeinox", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢₙₒₓ", "_"),
}
_BLOCKS = {"br", "div", "p", "li", "tr", "td", "hr"}
_UNSEEN = {"rp", "style", "script"}


class _Field(HTMLParser):
    """A field's HTML as plain text that means the same, and the pictures in it."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.pictures: list[str] = []
        self._open = [["", ""]]
        self.feed(html)
        self.close()
        while len(self._open) > 1:
            self.handle_endtag(self._open[-1][0])
        self.text = self._open[0][1]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.pictures.append(unquote(dict(attrs).get("src") or ""))
        elif tag in _BLOCKS:
            self.handle_data("\n")
        elif tag in (*_SCRIPTS, *_UNSEEN, "rt"):
            self._open.append([tag, ""])

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.handle_data("\n")
        elif tag == self._open[-1][0]:
            text = self._open.pop()[1]
            if text and tag not in _UNSEEN:
                self.handle_data(f"({text})" if tag == "rt" else _scripted(text, *_SCRIPTS[tag]))

    def handle_data(self, data: str) -> None:
        self._open[-1][1] += data


def _scripted(text: str, plain: str, forms: str, sign: str) -> str:
    if set(text) <= set(plain):
        return text.translate(str.maketrans(plain, forms))
    return sign + (text if len(text) == 1 else f"({text})")


def read(text: str, reading: Reading) -> Grid | None:
    """None if it is not Anki's. The columns are the fields, then the picture, then Anki's bookkeeping."""
    found = list(itertools.takewhile(bool, map(_SETTING.fullmatch, text[:2000].splitlines())))
    settings = {each[1]: each[2].strip().lower() for each in found if each}
    if not settings.keys() & {"separator", "html"}:
        return None
    reading.table.kind = "anki"
    separator = settings.get("separator") or "tab"
    bookkeeping = {place for name, place in settings.items() if name.endswith(" column")}
    rows: list[tuple[int, list[str], str, list[str]]] = []
    for number, cells in delimited.filled(delimited.records(text, _DELIMITERS.get(separator, separator[0]))):
        if number > len(found):
            fields = [cell for place, cell in enumerate(cells, 1) if str(place) not in bookkeeping]
            rest = [cell for place, cell in enumerate(cells, 1) if str(place) in bookkeeping]
            fields, pictures = _plain(fields, html=settings.get("html") == "true")
            rows += [(number, sides, "".join(pictures[:1]), rest) for sides in _sides(fields)]
    if _SOUND.search(text):
        reading.report.note(reading.name, Say.no_sounds())

    width = max((len(fields) for _, fields, _, _ in rows), default=0)
    written = [Record(number, fields) for number, fields, _, _ in rows]
    files = ["file"] * any(picture for _, _, picture, _ in rows)
    records = (
        Record(number, [*fields, *[""] * (width - len(fields)), *[picture] * len(files), *rest])
        for number, fields, picture, rest in rows
    )
    return Grid(delimited.filled(records), False, roles.by_look(written, width, reading) + files)


def _plain(fields: list[str], *, html: bool) -> tuple[list[str], list[str]]:
    """A field that is only a picture makes way, so that the word beside it is the name."""
    texts: list[str] = []
    pictures: list[str] = []
    for field in fields:
        text = _SOUND.sub("", field)
        if html:
            parsed = _Field(text)
            text, pictures = parsed.text, pictures + parsed.pictures
            if parsed.pictures and not text.strip():
                continue
        texts.append(_READING.sub(r"\1(\2)", text))
    return texts, pictures


def _sides(fields: list[str]) -> list[list[str]]:
    """A cloze gives a row for each gap: the answer, and the sentence without it."""
    gaps = list(_CLOZE.finditer(fields[0])) if fields else []

    def row(number: str) -> list[str]:
        def shown(gap: re.Match[str]) -> str:
            return gap[2] if gap[1] != number else "___" + (f" ({gap[3]})" if gap[3] else "")

        answer = ", ".join(dict.fromkeys(gap[2] for gap in gaps if gap[1] == number))
        return [answer, _CLOZE.sub(shown, fields[0]), *fields[1:]]

    return [row(number) for number in list(dict.fromkeys(gap[1] for gap in gaps))[:_MOST_GAPS]] or [fields]
