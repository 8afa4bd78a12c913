"""The rows of a table as cards: those of cards.csv, or of what is pasted into the studio."""

import re
from dataclasses import dataclass, field

from iconix.decks.model import content, crops
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.report import Flaw, Report
from iconix.decks.model.text import tidy
from iconix.decks.tables.shapes import Table, TableRow

# A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
FORMULA = re.compile(r"'*[=+\-@]")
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


def rows_of(table: Table, name: str | Remark, report: Report) -> list[Row]:
    """One for each row that is a card. What is wrong with one goes into `report`."""
    cards = [row for row in table.rows if row.use == "card"]
    return [_row(row, table.roles, Say.row(table=name, number=row.number), report) for row in cards]


def _row(row: TableRow, roles: list[str], where: Remark, report: Report) -> Row:
    values = {role: _literal(cell) for role, cell in zip(roles, row.cells, strict=False)}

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
            report.note(where, Say.not_an_address(text=tidy(values["link"])))
        link = ""
    try:
        crops.read(crop)
    except Flaw as flaw:
        report.problem(where, flaw)
        crop = ""
    file = tidy(values.get("file", ""))
    return Row(file, card.name, card.artist, card.names, row.number, card.clue, card.clues, link, crop)


def _literal(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
