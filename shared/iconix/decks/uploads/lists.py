"""A pasted list, or a CSV file by itself, read as cards.csv is."""

from iconix.decks.model import limits
from iconix.decks.model.content import Content
from iconix.decks.model.report import Flaw, Report
from iconix.decks.reading.listing import Entry, check_entries
from iconix.decks.reading.table import Row, read_table
from iconix.decks.uploads.messages import Result


def read_list(data: bytes, name: str) -> Result:
    """A row with a problem is still given, for its maker to put right."""
    report = Report()
    rows: list[Row] = []
    try:
        rows = read_table(data, name, report)
        if not rows:
            raise Flaw("lists no cards.")
        if len(rows) > limits.MOST_CARDS:
            raise Flaw(f"has {len(rows)} cards, and a deck has at most {limits.MOST_CARDS}.")
    except Flaw as flaw:
        report.problem(name, flaw)
        rows = []
    check_entries([Entry(row, f"{name}, row {row.number}", None) for row in rows], report)
    return Result(
        content=Content(cards=[row.draft() for row in rows]),
        files=[row.file for row in rows],
        problems=report.problems,
        notes=report.notes,
    )
