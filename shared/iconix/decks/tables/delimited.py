"""Text as a spreadsheet writes it: cells between delimiters, quoted where they hold one."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw
from iconix.decks.tables.shapes import Record

# Added as a last row: if it turns up inside a cell, that cell's quotation mark was never closed.
_END = "\0"
_PICTURE = re.compile(r"(?i)\.(svg|png|jpe?g|webp)")


def records(text: str, delimiter: str, *, quoting: bool = True) -> Iterator[Record]:
    number = 0
    try:
        reader = csv.reader(
            io.StringIO(text, newline=""),
            delimiter=delimiter,
            skipinitialspace=delimiter != " ",
            quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        )
        for number, cells in enumerate(reader, 1):
            yield Record(number, cells)
    except (csv.Error, ValueError):
        raise Flaw(Say.long_row(number=number + 1)) from None


def filled(found: Iterable[Record]) -> list[Record]:
    """Less the empty rows."""
    kept = list(itertools.islice((each for each in found if each.filled), limits.LIST_ROWS + 1))
    if len(kept) > limits.LIST_ROWS:
        raise Flaw(Say.too_many_rows(most=limits.LIST_ROWS))
    return kept


def strictly(text: str, delimiter: str) -> list[Record]:
    """For text that is known to be a table, where a stray quotation mark would swallow rows."""
    found = filled(each for each in records(f"{text}\n{_END}", delimiter) if each.cells != [_END])
    for number, cells in found:
        later_lines = [line for cell in cells for line in cell.splitlines()[1:]]
        if _END in "".join(cells) or any(delimiter in x and _PICTURE.search(x) for x in later_lines):
            raise Flaw(Say.open_quote(number=number))
    return found


def leniently(text: str, delimiter: str) -> list[Record]:
    """A spreadsheet quotes whole cells. In other text, a quotation mark is only a character."""
    try:
        for _ in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True):
            pass
    except csv.Error:
        return filled(records(text, delimiter, quoting=False))
    return filled(records(text, delimiter))
