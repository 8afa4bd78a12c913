"""A list as it was read, and the choices by which a person has it read otherwise."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

import msgspec

from iconix.decks.model import limits
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.report import Report

Separator = Literal["tab", "comma", "semicolon", "bar", "dash", "equals", "colon", "none"]
# `name:es` holds names in a language. `number` only counts the rows, and "" is not used.
Role = Annotated[
    str, msgspec.Meta(pattern=r"^(|file|artist|link|crop|number|(name|clue)(:[a-z]{2,3}(-[a-z0-9]{2,4})?)?)$")
]


class Choices(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a person has decided. The reader decides whatever is None."""

    sheet: int | None = None
    # Whether the bullet or number that starts each line is removed.
    unmark: bool | None = None
    separator: Separator | None = None
    # Whether each cell is a card, as in "red, green, blue".
    across: bool | None = None
    heading: bool | None = None
    # The numbers of rows that look like a title or a comment, and are cards.
    keep: tuple[int, ...] = ()
    roles: Annotated[tuple[Role, ...], msgspec.Meta(max_length=limits.LIST_COLUMNS)] | None = None


class Doubt(msgspec.Struct, frozen=True):
    """A choice that could well have gone another way, and that way."""

    about: Literal["unmark", "separator", "across", "heading", "roles"]
    instead: Choices


class TableRow(msgspec.Struct):
    """`number` is as in a spreadsheet. A title or a comment is set `aside`. `card` is a place in `cards`."""

    number: int
    cells: list[str]
    use: Literal["card", "heading", "aside"]
    card: int | None = None


class Table(msgspec.Struct, kw_only=True):
    """Every row that is not empty, and each choice as it was made. One that does not arise is None."""

    kind: Literal["text", "workbook", "json", "anki"] = "text"
    sheets: list[str] = []
    sheet: int | None = None
    unmark: bool | None = None
    separator: Separator | None = None
    across: bool = False
    heading: bool = False
    roles: list[str] = []
    rows: list[TableRow] = []
    doubts: list[Doubt] = []


class Record(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


@dataclass
class Grid:
    """Rows of cells. A format that says whether it has a heading, or what its columns are, says so here."""

    records: list[Record]
    heading: bool | None = None
    roles: list[str] | None = None


@dataclass
class Reading:
    """One reading under way: each step takes its choice from `choices` or makes it, and fills in `table`.

    `shown` is whether a person will see the table. A deck's folder is not shown, and must give the cards
    that it always has.
    """

    name: str | Remark
    report: Report
    choices: Choices
    shown: bool
    table: Table = field(default_factory=Table)

    def row(self, number: int) -> Remark:
        return Say.row(table=self.name, number=number)

    def doubt(self, doubt: Doubt, note: Remark, row: int | None = None) -> None:
        """Says which way a choice went, unless the person has made it."""
        if getattr(self.choices, doubt.about) is None:
            self.table.doubts.append(doubt)
            self.report.note(self.name if row is None else self.row(row), note)
