"""A list of cards: cards.csv as any spreadsheet saves it, or what is pasted into the studio."""

import re
from dataclasses import dataclass, field

from iconix.decks.model import content, crops
from iconix.decks.model.report import Flaw, Report, quoted
from iconix.decks.model.text import decode, folded, tidy
from iconix.decks.reading import layout, records
from iconix.decks.reading.records import Record

_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?[^\w\r\n]*(\r\n|\r|\n)', re.IGNORECASE)
# A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
FORMULA = re.compile(r"'*[=+\-@]")
# Added as a last row: if it turns up inside a cell, that cell's quotation mark was never closed.
_END = "\0"
_SCHEME = re.compile(r"(?i)[a-z][a-z0-9+.-]*:")


@dataclass(frozen=True)
class Row:
    """A card as it is listed. `number` is its row in a spreadsheet, or None where there is no table."""

    file: str
    name: str
    artist: str = ""
    names: dict[str, str] = field(default_factory=dict)
    number: int | None = None
    clue: str = ""
    clues: dict[str, str] = field(default_factory=dict)
    link: str = ""
    crop: str = ""

    def draft(self, picture: str | None = None, usual_crop: str = "") -> content.Draft:
        return content.Draft(
            name=self.name,
            names=self.names,
            clue=self.clue,
            clues=self.clues,
            artist=self.artist,
            link=self.link,
            picture=picture,
            crop=crops.read(self.crop or usual_crop) if picture else None,
        )


def read_table(data: bytes, table: str, report: Report) -> list[Row]:
    """Raises `Flaw` if it cannot be read at all; what is wrong with single rows goes into `report`."""
    text, delimiters = decode(data), records.DELIMITERS
    if hint := _EXCEL_HINT.match(text):
        text, delimiters = text[hint.end() :], hint[1] + delimiters
    if not text.strip():
        raise Flaw("lists no cards. It is empty.")
    anki = records.from_anki(text)
    if anki is None and (header := layout.find_header(text, delimiters)):
        places, rows = _under_header(text, *header, table, report)
    else:
        listed = records.undeclared(text) if anki is None else anki
        places, rows = layout.by_look([row for row in listed if not _is_filler(row[1], [])], table, report)
    return [_row(number, cells, places, f"{table}, row {number}", report) for number, cells in rows]


def _under_header(
    text: str, delimiter: str, start: int, header: list[str], table: str, report: Report
) -> tuple[layout.Places, list[Record]]:
    width = max(place for place, heading in enumerate(header) if heading) + 1
    # Under a single heading, a comma is part of a name.
    delimiter = delimiter if len(header) > 1 else "\t"
    below = (row for row in records.delimited(f"{text}\n{_END}", delimiter) if row[0] > start)
    listed = records.filled(below)
    if len(header) == 1:
        lines = records.unbulleted([(number, delimiter.join(cells)) for number, cells in listed])
        listed = [(number, [line]) for number, line in lines]
    rows = [(number, cells) for number, cells in listed if cells != [_END] and not _is_filler(cells, header)]
    for number, cells in rows:
        if any(_swallowed_rows(cell, delimiter) for cell in cells):
            raise Flaw(f'row {number} opens a quotation mark (") and does not close it.')
    places = layout.by_header(header, rows, f"{table}, row {start}", report)
    for number, cells in rows:
        if extra := next(filter(None, map(tidy, cells[width:])), None):
            advice = f"Put a name that has {quoted(delimiter)} in it between quotation marks"
            report.problem(f"{table}, row {number}", f"{quoted(extra)} is under no heading. {advice}.")
    return places, rows


def _is_filler(cells: list[str], header: list[str]) -> bool:
    """An empty row, a comment, Markdown's code fence or rule, or the header again."""
    filled = [cell for cell in map(tidy, cells) if cell]
    comment = ("#" if len(header) > 1 else "# ", "```")
    if all(re.fullmatch(":?-{3,}:?", cell) for cell in filled):
        return True
    if len(filled) == 1 and filled[0].startswith(comment):
        return True
    return len(filled) > 1 and list(map(folded, filled)) == [folded(heading) for heading in header if heading]


def _swallowed_rows(cell: str, delimiter: str) -> bool:
    later_lines = cell.splitlines()[1:]
    return _END in cell or any(
        delimiter in line and re.search(r"(?i)\.(svg|png|jpe?g|webp)", line) for line in later_lines
    )


def _row(number: int, cells: list[str], places: layout.Places, where: str, report: Report) -> Row:
    values = {meaning: _literal(cells[place]) for meaning, place in places.items() if place < len(cells)}

    def translations(prefix: str) -> dict[str, str]:
        return {
            key.removeprefix(prefix): t for key, t in values.items() if key.startswith(prefix) and tidy(t)
        }

    names = translations("name:")
    card = content.tidied(
        content.Draft(
            name=tidy(values.get("name", "")) or next(iter(names.values()), ""),
            names=names,
            clue=values.get("clue", ""),
            clues=translations("clue:"),
            artist=values.get("artist", ""),
            link=values.get("link", ""),
        )
    )
    link, crop = card.link, tidy(values.get("crop", ""))
    if link and not content.is_link(link):
        if _SCHEME.match(link):
            report.problem(where, content.not_a_link(link))
        else:
            report.note(where, f"{quoted(tidy(values['link']))} is not a web address, so it is left out.")
        link = ""
    try:
        crops.read(crop)
    except Flaw as flaw:
        report.problem(where, flaw)
        crop = ""
    file = tidy(values.get("file", ""))
    return Row(file, card.name, card.artist, card.names, number, card.clue, card.clues, link, crop)


def _literal(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
