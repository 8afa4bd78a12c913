"""Which rows are not cards: a title, the heading under it, and comments."""

import re

from iconix.decks.model import columns, limits
from iconix.decks.model.text import folded, tidy
from iconix.decks.tables.shapes import Record

PICTURE = re.compile(r"(?i)\.(svg|png|jpe?g|jfif|webp|hei[cf]|avif|gif|bmp|tiff?)\s*\Z")
_TITLE_ROWS = 3
_WITHIN = 100


def find(rows: list[Record], *, shown: bool) -> tuple[int, int]:
    """The place of the row whose words are headings, and how many columns it names: 0 if there is none."""
    scores = [_score(rows, place, shown) for place in range(min(len(rows), _WITHIN))]
    best = max(scores, default=0)
    return scores.index(best) if best else 0, best


def _score(rows: list[Record], place: int, shown: bool) -> int:
    cells = rows[place].filled
    known = [meaning for meaning in map(columns.sure_meaning, cells) if meaning and meaning != "number"]
    if not known or any(map(PICTURE.search, cells)):
        return 0
    # Words on one line, or on a few, of which one or two could be headings.
    if 2 * len(known) < len(cells) and len(rows) - place <= limits.FEWEST_CARDS:
        return 0
    plain = set(map(columns.meaning, cells)) - {None}
    if len(set(known)) > 1:
        # A folder's list may have any preamble over headings that no list of words would hold.
        unmistakable = {"file", "name"} <= plain or (not shown and plain and {"file", "name"} & set(known))
        return len(set(known)) if unmistakable or _is_under_a_title(rows, place) else 0
    # "name, nombre" is a card, and so is "back, espalda".
    telling = known[0] == "name" or (len(cells) > 1 and plain & {"file", "clue", "artist"})
    return int(len(known) == 1 and bool(telling) and place + 1 < len(rows) and _is_under_a_title(rows, place))


def _is_under_a_title(rows: list[Record], place: int) -> bool:
    """Or is the first row. A title has fewer cells than the table, or an empty row under it."""
    above = [row for row in rows[:place] if not is_filler(row, [])]
    narrower = all(len(row.filled) < len(rows[place].filled) for row in above)
    return len(above) <= _TITLE_ROWS and (narrower or _is_set_apart(rows, place))


def _is_set_apart(rows: list[Record], place: int) -> bool:
    """Whether an empty row comes before this one, in a list that is not double-spaced."""
    first = rows[place].number
    return first > rows[place - 1].number + 1 and rows[-1].number - first < 1.5 * (len(rows) - place)


def titles(rows: list[Record]) -> int:
    """How many rows make the title of a list that has no heading. Each is one cell, and stands apart."""
    count = 0
    while count + 1 < len(rows) and len(cells := rows[count].filled) == 1:
        over_files = not PICTURE.search(cells[0]) and all(map(_names_a_file, rows[count + 1 :]))
        labels = cells[0].endswith(":") and not rows[count + 1].filled[-1].endswith(":")
        if not (labels or over_files or _is_set_apart(rows, count + 1)):
            break
        count += 1
    return count


def heads_files(rows: list[Record]) -> bool:
    """Whether the first row has a word of its own where the rows under it name files."""
    return any(
        cell.strip()
        and not PICTURE.search(cell)
        and 2 * sum(bool(PICTURE.search("".join(row.cells[place : place + 1]))) for row in rows) > len(rows)
        for place, cell in enumerate(rows[0].cells[: limits.LIST_COLUMNS])
    )


def _names_a_file(row: Record) -> bool:
    return any(map(PICTURE.search, row.filled))


def is_filler(row: Record, heading: list[str]) -> bool:
    """A comment, Markdown's code fence or rule, or the heading again."""
    cells = [cell for cell in map(tidy, row.cells) if cell]
    if all(re.fullmatch(":?-{3,}:?", cell) for cell in cells):
        return True
    if len(cells) == 1:
        return cells[0].startswith(("#" if len(heading) > 1 else "# ", "```"))
    return len(cells) == len(heading) and list(map(folded, cells)) == list(map(folded, heading))
