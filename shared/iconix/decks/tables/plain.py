"""Plain text cut into cells. Three choices are made here: `unmark`, `separator` and `across`."""

import itertools
import re

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say
from iconix.decks.tables import delimited, heading, separators
from iconix.decks.tables.separators import DELIMITERS, MARKS, in_the_open, nearly_all
from iconix.decks.tables.shapes import Choices, Doubt, Grid, Reading, Record, Separator

_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)
# Enough of the text to hold its heading.
_TOP_CHARACTERS, _TOP_ROWS = 100_000, 100
_QUOTED_OR_LINE = re.compile(r'"((?:[^"]|""){0,1000})"[ \t]*(?:\n|\Z)|([^\n]*)(?:\n|\Z)')
_BULLET = re.compile(
    r"\s*(?:(?P<sign>[-*+–])\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·●○\uf0b7]\s*"
    r"|\(?(?P<count>[0-9]{1,4})(?:\.-|[.)])(?![0-9])\s*)(?=\S)"
)
# Web pages and word processors put these around a dash.
_NO_BREAK_SPACE = re.compile("[\u00a0\u202f]")
_FILE_OR_LINK = re.compile(r"(?i)\.(svg|png|jpe?g|webp)|https?:")
_SHOWN = {**DELIMITERS, "tab": "⇥", "dash": "-", "equals": "=", "colon": ":"}


def read(text: str, reading: Reading) -> Grid:
    text, table = _NO_BREAK_SPACE.sub(" ", re.sub(r"\r\n?", "\n", text)), reading.table
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
        # Any other character is as good as a tab.
        text = text if hint[1] in DELIMITERS.values() else text.replace(hint[1], "\t")
    if declared := _declared(text, reading):
        table.separator = declared
        return Grid(delimited.strictly(text, DELIMITERS[declared]))

    text = _unmarked(_with_line_ends(text), reading)
    lines = _lines(text)
    table.separator = reading.choices.separator or _separator(text, reading)
    if table.separator == "none":
        return Grid([Record(number, [line.rstrip(" ,;") or line]) for number, [line] in lines])
    every_cut = [Record(n, separators.cut(line, table.separator, once=False)) for n, [line] in lines]
    across = reading.choices.across
    table.across = _runs_across(text, every_cut, reading) if across is None else across
    if table.across:
        return Grid([Record(number, [_without_quotes(c) for c in cells]) for number, cells in every_cut])
    return Grid(_columns(text, table.separator))


def _declared(text: str, reading: Reading) -> Separator | None:
    """A heading of several columns shows the delimiter: the one under which it names the most."""
    best, found = 0, None
    for name, delimiter in DELIMITERS.items():
        top = itertools.islice(delimited.records(text[:_TOP_CHARACTERS], delimiter), _TOP_ROWS)
        rows = delimited.filled(top)
        place, score = heading.find(rows, shown=reading.shown)
        if score > best and len(rows[place].cells) > 1 and reading.choices.separator in (None, name):
            best, found = score, name
    return found


def _lines(text: str) -> list[Record]:
    """A spreadsheet's one column may have quoted cells of several lines."""
    found = (x[2] if x[1] is None else x[1].replace('""', '"') for x in _QUOTED_OR_LINE.finditer(text))
    return delimited.filled(Record(number, [line]) for number, line in enumerate(found, 1))


def _with_line_ends(text: str) -> str:
    """Quizlet can write all on one line, with semicolons between the cards."""
    if "\n" in text.strip():
        return text
    cards = [card for card in separators.cut(text.strip(), "semicolon", once=False) if card]
    return "\n".join(cards) if nearly_all(re.search("[,\t]", card) for card in cards) else text


def _unmarked(text: str, reading: Reading) -> str:
    """Bullets are on nearly every line, and numbering counts 1, 2, 3. "24. Dezember" is a name."""
    lines = _body(_lines(text))
    found = [_BULLET.match(line) for line in lines]
    if not nearly_all(found):
        return text
    marks = [mark for mark in found if mark]
    counts = [int(mark["count"]) for mark in marks if mark["count"]]
    counting = counts == (list(range(1, len(counts) + 1)) if reading.shown else sorted(counts))
    # "+ 3" and "- 2" have signs.
    signed = {"+", "-"} <= {mark["sign"] for mark in marks}
    unmark = counting and not signed if reading.choices.unmark is None else reading.choices.unmark
    reading.table.unmark = unmark
    if counts or signed:
        say = Say.marks_removed if unmark else Say.marks_kept
        reading.doubt(Doubt("unmark", Choices(unmark=not unmark)), say(mark=marks[0][0].strip()))
    if not unmark:
        return text
    return "\n".join(x[mark.end() :] if (mark := _BULLET.match(x)) else x for x in text.split("\n"))


def _body(lines: list[Record]) -> list[str]:
    """The lines that should be alike: not a title, a heading or a comment."""
    place, score = heading.find(lines, shown=True)
    below = lines[place + 1 :] if score else lines[heading.titles(lines) :]
    return [line.cells[0] for line in below if not heading.is_filler(line, [])]


def _separator(text: str, reading: Reading) -> Separator:
    lines = _lines(text)
    # A line that is one quoted cell has no separator, whatever it holds.
    whole = {x[1].replace('""', '"') for x in _QUOTED_OR_LINE.finditer(text) if x[1]}
    body = ["" if line in whole else line for line in _body(lines)]
    open_lines = [in_the_open(line) for line in body]
    if len(lines) == 1 and body:
        alone: list[Separator] = ["tab", "equals", "dash", "semicolon", "comma"]
        return next((name for name in alone if MARKS[name].search(open_lines[0].strip(" \t,;"))), "none")

    fits = separators.fitting(open_lines)
    # Under a single heading, a comma or a dash is part of a name.
    one_heading = heading.find(lines, shown=reading.shown)[1] and not separators.fitting(
        [lines[0].cells[0]] * 2
    )
    taken = fits[0] if fits and (fits[0] == "tab" or not one_heading) else "none"
    plausible = fits or separators.fitting([separators.unquoted(line) for line in body])
    other = next((name for name in plausible if name != taken), None)
    # "Paris, France" may be one name, but what a program wrote is sure.
    typed = taken in ("comma", "colon") and nearly_all(re.search("[,:] ", line) for line in open_lines)
    if taken != "tab" and (other := other or ("none" if typed else None)):
        say = Say.not_cut(mark=_SHOWN[other]) if taken == "none" else Say.cut_at(mark=_SHOWN[taken])
        reading.doubt(Doubt("separator", Choices(separator=other)), say)
    return taken


def _runs_across(text: str, rows: list[Record], reading: Reading) -> bool:
    """One line of words, or too few lines for a deck with enough words on them."""
    separator, widths = reading.table.separator, [len(row.filled) for row in rows]
    if len(rows) == 1:
        return separator in ("comma", "semicolon") or (separator == "tab" and widths[0] > 2)
    runs_on = separator == "comma" and len(rows) < limits.FEWEST_CARDS <= sum(widths) and max(widths) > 3
    if not runs_on or _FILE_OR_LINK.search(text):
        return False
    reading.doubt(Doubt("across", Choices(across=False)), Say.read_across())
    return True


def _without_quotes(cell: str) -> str:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', cell)
    return quoted[1].replace('""', '"') if quoted else cell


def _columns(text: str, separator: Separator) -> list[Record]:
    """As many columns as a spreadsheet would see, if the rows agree on that. Else a name, and the rest."""
    lines = _lines(text)
    if separator == "tab":
        return delimited.leniently(text, "\t")
    if separator in DELIMITERS and not any(separators.is_bracketed(separator, x) for _, [x] in lines):
        rows = delimited.leniently(text, DELIMITERS[separator])
        widths = [len(row.cells) for row in rows]
        if max(widths, default=0) > 1 and nearly_all(width == max(widths) for width in widths):
            return rows
    cut = [Record(number, separators.cut(line, separator, once=True)) for number, [line] in lines]
    return [Record(number, [_without_quotes(cell) for cell in cells]) for number, cells in cut]
