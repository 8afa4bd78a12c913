"""Which column of a list holds what: by its header, or with none, by what the columns look like."""

import itertools
import re
from collections.abc import Callable

from iconix.decks.model import columns, limits
from iconix.decks.model.report import Flaw, Report, quoted
from iconix.decks.model.text import folded, tidy
from iconix.decks.reading import records
from iconix.decks.reading.records import Record

# What a column means, and its place from 0.
Places = dict[str, int]

_HEADER_WITHIN = 100
_TITLE_ROWS = 3
_PICTURE = re.compile(r"(?i)\.(svg|png|jpe?g|jfif|webp|hei[cf]|avif|gif|bmp|tiff?)\Z")
_LINK = re.compile(r"(?i)\A(https?://|www\.)")


def find_header(text: str, delimiters: str) -> tuple[str, int, list[str]] | None:
    """The header shows the delimiter: it is the row that names the most columns under any of them."""
    best, found = 0, None
    for delimiter in delimiters:
        top = itertools.islice(records.delimited(text[:100_000], delimiter), _HEADER_WITHIN)
        rows = [(number, cells) for number, cells in top if "".join(cells).strip()]
        for place, (number, cells) in enumerate(rows):
            if (score := _header_score(rows[place], rows[:place], len(rows) - place - 1)) > best:
                best, found = score, (delimiter, number, [tidy(cell) for cell in cells])
    return found


def _header_score(record: Record, above: list[Record], rows_below: int) -> int:
    """A list of words may well hold "name" or "picture", so one heading alone must also come first."""
    number, cells = record
    known = [meaning for meaning in map(columns.sure_meaning, cells) if meaning and meaning != "number"]
    if not known or any(_PICTURE.search(cell.strip()) for cell in cells):
        return 0
    width = _width(cells)
    # Words on one line, or on a few, of which one or two could be headings.
    if 2 * len(known) < width and rows_below < limits.FEWEST_CARDS:
        return 0
    if len(set(known)) > 1 and (len(above) <= _TITLE_ROWS or {"file", "name"} & set(known)):
        return len(set(known))
    titled = len(above) <= _TITLE_ROWS and all(_width(row) < width for _, row in above)
    set_apart = len(above) == 1 and above[0][0] < number - 1
    if len(known) > 1 or not (titled or set_apart):
        return 0
    plain = any(columns.meaning(cell) in ("file", "clue", "artist") for cell in cells)
    return int(known[0] == "name" or (width > 1 and plain))


def _width(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def by_header(header: list[str], rows: list[Record], where: str, report: Report) -> Places:
    places: Places = {}
    if sum(map(bool, map(columns.sure_meaning, header))) == 1:
        report.note(where, f"{quoted(', '.join(filter(None, header)))} is read as a heading, not a card.")
    # A column with the documented heading wins over one with another word for it.
    exact = {folded(heading) for heading in header} & {"file", "name", "artist", "clue", "link"}
    for place, heading in enumerate(header):
        meaning = columns.meaning(heading)
        if meaning is None or (meaning in exact and folded(heading) != meaning):
            continue
        if meaning in places:
            both = f"{quoted(header[places[meaning]])} and {quoted(heading)}"
            report.problem(where, f"two columns mean the same: {both}. Keep one.")
        places.setdefault(meaning, place)

    def spare() -> list[int]:
        return [place for place, heading in enumerate(header) if heading and place not in places.values()]

    if (file := _first(spare(), rows, _PICTURE.search)) is not None:
        places.setdefault("file", file)
    for place in sorted(spare(), key=lambda place: _counts(rows, place)):
        if meaning := columns.loose_meaning(header[place]):
            places.setdefault(meaning, place)
    if not any(meaning.startswith("name") for meaning in places):
        if not (texts := [place for place in spare() if not _counts(rows, place)]):
            raise Flaw(f"has no name column: its header reads {quoted(', '.join(header))}.")
        places["name"] = texts[0]
        report.note(where, f"the heading {quoted(header[texts[0]])} is taken to mean the cards' names.")
    for place in spare():
        report.note(where, f"the column {quoted(header[place])} is not used.")
    if len({meaning.partition(":")[2] for meaning in places} - {""}) > limits.LANGUAGES:
        raise Flaw(f"has names in more than {limits.LANGUAGES} languages, which is the limit.")
    if "file" in places and "artist" not in places:
        report.note(where, "there is no artist column, so nobody is credited.")
    return places


def by_look(rows: list[Record], table: str, report: Report) -> tuple[Places, list[Record]]:
    """For a list with no known heading. Also gives its rows, less a title or headings of its own."""
    used = _used(rows)
    file = _first(used, rows, _PICTURE.search)
    while len(rows) > 1 and _is_heading(rows, file):
        (number, cells), rows = rows[0], rows[1:]
        words = quoted(", ".join(filter(None, map(tidy, cells))))
        report.note(f"{table}, row {number}", f"{words} is read as a heading, not a card.")
    used = _used(rows)
    found = {"file": file, "link": _first(used[1:], rows, _LINK.match)}
    places = {meaning: place for meaning, place in found.items() if place is not None}
    rest = [place for place in used if place not in places.values()]
    if len(rest) > 1 and _counts(rows, rest[0]):
        places["number"] = rest.pop(0)
    places.update(zip(("name", "artist" if "file" in places else "clue"), rest, strict=False))
    if len(used) > 1:
        meanings = {place: meaning for meaning, place in places.items()}
        order = ", ".join(meanings.get(place, "(not used)") for place in used)
        report.note(table, f"has no headings, so its columns are read as: {order}.")
    return places, rows


def _is_heading(rows: list[Record], file: int | None) -> bool:
    (number, cells), (next_number, _) = rows[:2]
    if file is not None and (cell := "".join(cells[file : file + 1]).strip()):
        return not _PICTURE.search(cell) and any(_PICTURE.search(c) for c in _column(rows[1:4], file))
    if file is not None and _width(cells) == 1 and len(_column(rows, file)) == len(rows) - 1:
        return True
    alone_apart = next_number > number + 1 and rows[-1][0] - next_number < 1.5 * len(rows)
    return _width(cells) == 1 and (alone_apart or "".join(cells).strip().endswith(":"))


def _used(rows: list[Record]) -> list[int]:
    return sorted({place for _, cells in rows for place, cell in enumerate(cells) if cell.strip()})


def _column(rows: list[Record], place: int) -> list[str]:
    return [cells[place].strip() for _, cells in rows if place < len(cells) and cells[place].strip()]


def _first(places: list[int], rows: list[Record], looks_so: Callable[[str], object]) -> int | None:
    """The first of these columns in which most cells look so."""
    for place in places:
        cells = _column(rows, place)
        if 2 * sum(bool(looks_so(cell)) for cell in cells) > len(cells):
            return place
    return None


def _counts(rows: list[Record], place: int) -> bool:
    """Whether the column only numbers the rows."""
    cells = [cell.rstrip(".)").lstrip("0") or "0" for cell in _column(rows, place)]
    return any(cells == [str(n) for n in range(first, first + len(rows))] for first in (0, 1))
