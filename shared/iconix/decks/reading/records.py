"""Text cut into rows of cells: a spreadsheet's table, a flash-card export, or a list as people type it."""

import csv
import html
import io
import itertools
import re
from collections.abc import Iterator

from iconix.decks.model import limits
from iconix.decks.model.report import Flaw

# A row's number, as a spreadsheet shows it, and its cells.
Record = tuple[int, list[str]]

DELIMITERS = ",;\t|"
MOST_ROWS = 10 * limits.CARDS
_MOST_COLUMNS = 100
# Between a word and its meaning, in a typed list.
_SEPARATORS = (" - ", " – ", " — ", " = ", ": ")
_BULLET = re.compile(
    r"\s*(?:[-*+–]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·●○\uf0b7]\s*|\(?[0-9]{1,3}(?:\.-|[.)])(?![0-9])\s*)"
)
# A sum or a number, whose dash or comma parts nothing.
_SUM = re.compile(r" *[0-9]+(,[0-9]+| [-–:] [0-9]+)+ *")
_QUOTED_OR_LINE = re.compile(r'"((?:[^"]|""){0,1000})"[ \t]*(?:\n|\Z)|([^\n]*)(?:\n|\Z)')
_ANKI_SETTING = re.compile(r"#([a-z ]{4,20}):(.*)")
_ANKI_DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def delimited(text: str, delimiter: str, *, quoting: bool = True) -> Iterator[Record]:
    number = 0
    try:
        reader = csv.reader(
            io.StringIO(text, newline=""),
            delimiter=delimiter,
            skipinitialspace=delimiter != " ",
            quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        )
        for number, cells in enumerate(reader, 1):
            yield number, cells[:_MOST_COLUMNS]
    except (csv.Error, ValueError):
        raise Flaw(f"row {number + 1} is too long, or has a quotation mark that is not closed.") from None


def filled(records: Iterator[Record]) -> list[Record]:
    """Less empty rows, and no more than could be a mistake for a deck."""
    kept = list(itertools.islice((each for each in records if "".join(each[1]).strip()), MOST_ROWS + 2))
    if len(kept) > MOST_ROWS + 1:
        raise Flaw(f"lists more than {MOST_ROWS} cards, and a deck has at most {limits.MOST_CARDS}.")
    return kept


def from_anki(text: str) -> list[Record] | None:
    """Anki's "Notes in Plain Text" opens with lines such as `#separator:tab` and `#tags column:3`."""
    found = list(itertools.takewhile(bool, map(_ANKI_SETTING.fullmatch, text[:2000].splitlines())))
    settings = {each[1]: each[2].strip().lower() for each in found if each}
    if "separator" not in settings:
        return None
    delimiter = _ANKI_DELIMITERS.get(settings["separator"], settings["separator"][:1] or "\t")
    bookkeeping = {place for name, place in settings.items() if name.endswith(" column")}
    plain = _without_markup if settings.get("html") == "true" else str
    return [
        (number, [plain(cell) for place, cell in enumerate(cells, 1) if str(place) not in bookkeeping])
        for number, cells in filled(delimited(text, delimiter))
        if number > len(found)
    ]


def _without_markup(cell: str) -> str:
    broken = re.sub(r"(?i)<(br ?/?|div)>", "\n", cell)
    return html.unescape(re.sub(r"<[^<>]*>|\[sound:[^\[\]]*\]", "", broken))


def undeclared(text: str) -> list[Record]:
    """Text with no header to show its delimiter. A separator counts if nearly every line has it."""
    lines = [(number, cells[0]) for number, cells in filled(_lines(text))]
    if len(lines) == 1:
        # Quizlet's semicolons part cards, and then its commas or tabs part a card's sides.
        delimiter = next((each for each in ";\t," if each in lines[0][1]), ",")
        lines = list(enumerate(next(delimited(lines[0][1], delimiter))[1], 1))
        lines = [(number, cells[0]) for number, cells in filled((n, [line]) for n, line in lines)]
        text = "\n".join(line for _, line in lines)
    if _nearly_all([bool(_SUM.fullmatch(line)) for _, line in lines]):
        return [(number, [line]) for number, line in lines]
    if (bare := unbulleted(lines)) != lines:
        lines = bare
    elif any("\t" in line.strip() for _, line in lines):
        return filled(delimited(text, "\t", quoting=_well_quoted(text, "\t")))
    elif table := _even_table(text):
        return table
    for separator in ("\t", *_SEPARATORS, ";", ","):
        if _nearly_all([separator in line.strip(" ,;") for _, line in lines]):
            return [(number, line.split(separator, 1)) for number, line in lines]
    return [(number, [line.rstrip(" ,;")]) for number, line in lines]


def unbulleted(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Bullets and numbers are on nearly every line. The "1." of one name is part of it."""
    if not _nearly_all([bool(_BULLET.match(line)) for _, line in lines]):
        return lines
    return [(number, line[mark.end() :] if (mark := _BULLET.match(line)) else line) for number, line in lines]


def _lines(text: str) -> Iterator[Record]:
    for number, line in enumerate(_QUOTED_OR_LINE.finditer(re.sub(r"\r\n?", "\n", text)), 1):
        yield number, [line[2] if line[1] is None else line[1].replace('""', '"')]


def _nearly_all(facts: list[bool]) -> bool:
    return sum(facts) >= max(2, 0.8 * len(facts))


def _well_quoted(text: str, delimiter: str) -> bool:
    """A spreadsheet quotes whole cells. In other text, a quotation mark is only a character."""
    try:
        for _ in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True):
            pass
    except csv.Error:
        return False
    return True


def _even_table(text: str) -> list[Record] | None:
    for delimiter in ";|,":
        records = filled(delimited(text, delimiter, quoting=_well_quoted(text, delimiter)))
        widths = [len(cells) for _, cells in records]
        usual = max(set(widths), key=widths.count, default=0)
        words = [word for _, cells in records for word in cells if word.strip()]
        # Too few rows for a deck, but enough cells: a list that runs on over several lines.
        runs_on = delimiter == "," and 1 < len(records) < limits.FEWEST_CARDS <= len(words) and usual > 3
        if runs_on and not re.search(r"(?i)\.(svg|png|jpe?g|webp)|https?:", text):
            return filled((number, [word]) for number, word in enumerate(words, 1))
        if usual > 1 and max(widths) == usual and _nearly_all([width == usual for width in widths]):
            return records
    return None
