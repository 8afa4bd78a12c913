"""A pasted list, or a file by itself, read for a person who will see the table."""

from msgspec.structs import replace

from iconix.decks.model.content import Content, merged
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.report import Flaw, Report
from iconix.decks.reading.listing import Entry, check_entries
from iconix.decks.reading.table import rows_of
from iconix.decks.tables import reader
from iconix.decks.tables.shapes import Choices
from iconix.decks.uploads.messages import Result

# Of problems, and of notes. A list can have something wrong in every row.
_MOST_REMARKS = 200


def read_list(data: bytes, name: str | Remark, choices: Choices) -> Result:
    """A row with a problem is still given, for its maker to put right."""
    report = Report()
    try:
        table = reader.read(data, name, report, choices)
    except Flaw as flaw:
        return Result(problems=[flaw.remark.at(name)])
    rows = rows_of(table, name, report)
    check_entries([Entry(row, Say.row(table=name, number=row.number or 0), None) for row in rows], report)

    # Here a card's id is the place of its first row, and its picture the file that it names.
    cards = merged([replace(row.draft(), id=f"{n}", picture=row.file or None) for n, row in enumerate(rows)])
    places = {card.id: place for place, card in enumerate(cards)}
    by_name = {card.name: place for place, card in enumerate(cards)}
    by_file = {(card.name, card.picture or ""): place for place, card in enumerate(cards)}
    for n, (row, shown) in enumerate(zip(rows, (r for r in table.rows if r.use == "card"), strict=True)):
        shown.card = places.get(f"{n}", by_file.get((row.name, row.file), by_name[row.name]))

    if not rows:
        report.problem(name, Say.no_cards())
    return Result(
        content=Content(cards=[replace(card, id="", picture=None) for card in cards]),
        files=[card.picture or "" for card in cards],
        table=table,
        problems=_first(report.problems),
        notes=_first(report.notes),
    )


def _first(remarks: list[Remark]) -> list[Remark]:
    more = len(remarks) - _MOST_REMARKS
    return remarks if more <= 0 else [*remarks[:_MOST_REMARKS], Say.and_more(count=more)]
