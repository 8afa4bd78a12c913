"""What each column holds: by its heading, or with none, by how it looks."""

import re
from collections.abc import Callable

from iconix.decks.model import columns
from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw
from iconix.decks.model.text import folded, tidy
from iconix.decks.tables.heading import PICTURE
from iconix.decks.tables.shapes import Choices, Doubt, Reading, Record

# A role, and the place of its column from 0.
Places = dict[str, int]

_LINK = re.compile(r"(?i)\A(https?://|www\.)")


def by_heading(heading: Record, rows: list[Record], width: int, reading: Reading) -> list[str]:
    header, where, places = [tidy(cell) for cell in heading.cells], reading.row(heading.number), Places()
    # A column with the documented heading wins over one with another word for it.
    exact = {folded(word) for word in header} & {"file", "name", "artist", "clue", "link"}
    for place, word in enumerate(header):
        meaning = columns.meaning(word)
        if meaning is None or (meaning in exact and folded(word) != meaning):
            continue
        if meaning in places:
            reading.report.problem(where, Say.same_role(first=header[places[meaning]], second=word))
        places.setdefault(meaning, place)

    def spare() -> list[int]:
        return [place for place, word in enumerate(header) if word and place not in places.values()]

    if (file := _first(spare(), rows, PICTURE.search)) is not None:
        places.setdefault("file", file)
    for place in sorted(spare(), key=lambda place: _counts(rows, place)):
        if meaning := columns.loose_meaning(header[place]):
            places.setdefault(meaning, place)
    if reading.shown or not places.keys() - {"number"}:
        for place in spare():
            if meaning := columns.quiz_meaning(header[place]):
                places.setdefault(meaning, place)
    if not any(meaning.startswith("name") for meaning in places):
        if texts := [place for place in spare() if not _counts(rows, place)]:
            places["name"] = texts[0]
            reading.report.note(where, Say.taken_for_names(heading=header[texts[0]]))
        elif not reading.shown:
            raise Flaw(Say.no_name_column(headings=header))
    if "file" in places and "artist" not in places:
        reading.report.note(where, Say.no_artist_column())
    return _with_a_clue(places, [p for p in used(rows) if p in spare()], width, reading)


def by_look(rows: list[Record], width: int, reading: Reading) -> list[str]:
    filled = used(rows)
    found = {"file": _first(filled, rows, PICTURE.search), "link": _first(filled[1:], rows, _LINK.match)}
    places = {role: place for role, place in found.items() if place is not None}
    rest = [place for place in filled if place not in places.values()]
    counter = [rest.pop(0)] if len(rest) > 1 and _counts(rows, rest[0]) else []
    places.update(zip(("name", "artist" if "file" in places else "clue"), rest, strict=False))
    roles = _with_a_clue(places, counter, width, reading)
    roles = [role or "number" * (place in counter) for place, role in enumerate(roles)]
    if len(filled) > 1:
        said = [Say[f"{roles[place] or 'no'}_role"]() for place in filled]
        reading.report.note(reading.name, Say.roles_by_look(roles=said))
    return roles


def _with_a_clue(places: Places, spare: list[int], width: int, reading: Reading) -> list[str]:
    """Beside names alone, another column is taken for their clues, if someone is there to say otherwise."""
    roles = [""] * width
    for role, place in places.items():
        roles[place] = role
    if reading.shown and spare and places.keys() - {"number"} == {"name"}:
        unused = Doubt("roles", Choices(roles=tuple(roles)))
        reading.doubt(unused, Say.taken_for_clues(number=spare[0] + 1))
        roles[spare[0]] = "clue"
    return roles


def used(rows: list[Record]) -> list[int]:
    return sorted({place for _, cells in rows for place, cell in enumerate(cells) if cell.strip()})


def column(rows: list[Record], place: int) -> list[str]:
    return [cells[place].strip() for _, cells in rows if place < len(cells) and cells[place].strip()]


def _first(places: list[int], rows: list[Record], looks_so: Callable[[str], object]) -> int | None:
    """The first of these columns in which most cells look so."""
    for place in places:
        cells = column(rows, place)
        if 2 * sum(bool(looks_so(cell)) for cell in cells) > len(cells):
            return place
    return None


def _counts(rows: list[Record], place: int) -> bool:
    """Whether the column only numbers the rows."""
    cells = [cell.rstrip(".)").lstrip("0") or "0" for cell in column(rows, place)]
    return any(cells == [str(n) for n in range(first, first + len(rows))] for first in (0, 1))
