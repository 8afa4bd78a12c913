"""Reads a list in three steps: bytes into cells, rows into cards and others, columns into roles.

Every row that is not empty is in the table. A cell that reaches no card is in a row or a column that a note
names, or that only counts the rows.
"""

import re

from iconix.decks.model import columns, limits
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.report import Flaw, Report
from iconix.decks.model.text import decode, tidy
from iconix.decks.tables import anki, delimited, heading, json_list, plain, roles, workbook
from iconix.decks.tables.shapes import Choices, Doubt, Grid, Reading, Record, Table, TableRow

_STRUCTURED = re.compile(rb"(\xef\xbb\xbf)?\s*([\[{]|```|//|#separator:|#html:)")


def is_plain(data: bytes) -> bool:
    """Whether it is only text. Anything else goes to a parser, which should run under caps."""
    return not (workbook.recognises(data) or _STRUCTURED.match(data) or b"\0" in data)


def read(data: bytes, name: str | Remark, report: Report, choices: Choices | None = None) -> Table:
    """With `choices`, even empty ones, the table is for a person to see. Raises `Flaw`."""
    reading = Reading(name, report, choices or Choices(), shown=choices is not None)
    table, grid = reading.table, _grid(data, reading)
    if table.across or (choices and choices.across):
        words = (cell for record in grid.records for cell in record.filled)
        grid = Grid(delimited.filled(Record(n, [word]) for n, word in enumerate(words, 1)), heading=False)
        table.across = True
    records = [_trimmed(record, reading) for record in grid.records]
    if not (records := [record for record in records if any(map(tidy, record.cells))]):
        raise Flaw(Say.empty_list())

    top, named = _sort_rows(records, grid.heading, reading)
    cards = [Record(row.number, row.cells) for row in table.rows if row.use == "card"]
    width = max(len(record.cells) for record in records)
    if given := (grid.roles if reading.choices.roles is None else reading.choices.roles):
        padded = [*given, *[""] * width][:width]
        table.roles = [role if role not in padded[:place] else "" for place, role in enumerate(padded)]
    elif top and named:
        table.roles = roles.by_heading(top, cards, width, reading)
    else:
        table.roles = roles.by_look(cards, width, reading)
    if len({role.partition(":")[2] for role in table.roles} - {""}) > limits.LANGUAGES:
        raise Flaw(Say.too_many_languages(most=limits.LANGUAGES))
    _tell_of_unused(cards, top if named else None, reading)
    return table


def _grid(data: bytes, reading: Reading) -> Grid:
    if workbook.recognises(data):
        return workbook.read(data, reading)
    text, unicode = decode(data)
    if not unicode:
        reading.report.note(reading.name, Say.read_as_western())
    return json_list.read(text, reading) or anki.read(text, reading) or plain.read(text, reading)


def _trimmed(record: Record, reading: Reading) -> Record:
    cells = [cell.strip() for cell in record.cells]
    if any(cells[limits.LIST_COLUMNS :]):
        reading.report.note(reading.row(record.number), Say.wide_row(most=limits.LIST_COLUMNS))
    del cells[limits.LIST_COLUMNS :]
    while cells and not cells[-1]:
        cells.pop()
    return Record(record.number, cells)


def _sort_rows(records: list[Record], declared: bool | None, reading: Reading) -> tuple[Record | None, bool]:
    """Fills in the table's rows. Gives the heading, and whether its words say what the columns hold."""
    table, choices = reading.table, reading.choices
    start, score = heading.find(records, shown=reading.shown) if declared is None else (0, int(declared))
    if declared is None and not score:
        listed = [record for record in records if not heading.is_filler(record, [])]
        start = records.index(listed[heading.titles(listed)]) if listed else 0
    table.heading = bool(score) or (declared is None and heading.heads_files(records[start:]))
    table.heading = table.heading if choices.heading is None else choices.heading
    top = records[start] if table.heading else None

    words, keep = top.filled if top else [], set(choices.keep)
    for place, record in enumerate(records):
        aside = place < start or (table.kind != "json" and heading.is_filler(record, words))
        row = TableRow(*record, "heading" if record is top else "aside" if aside else "card")
        if row.use == "aside" and row.number in keep:
            row = TableRow(*record, "card")
        elif row.use == "aside" and re.search(r"\w", "".join(row.cells)):
            reading.report.note(reading.row(row.number), Say.set_aside(text=", ".join(record.filled)))
        table.rows.append(row)

    # "name, clue" can only be a heading. "front, back" could be a card.
    if top and not declared and len(set(map(columns.meaning, words)) - {None}) < 2:
        instead = Doubt("heading", Choices(heading=False))
        reading.doubt(instead, Say.read_as_heading(text=", ".join(words)), top.number)
    return top, bool(score or choices.heading) and any(map(columns.sure_meaning, words))


def _tell_of_unused(cards: list[Record], top: Record | None, reading: Reading) -> None:
    table, report = reading.table, reading.report
    if reading.choices.roles is not None:
        return
    for place in roles.used(cards):
        if table.roles[place]:
            continue
        if top and place < len(top.cells) and top.cells[place]:
            report.note(reading.row(top.number), Say.unused_column(heading=tidy(top.cells[place])))
        elif top and place >= len(top.cells) and table.separator in ("comma", "semicolon", "tab", "bar"):
            # More likely than a column with no heading is a cell that was cut in two.
            for number, cells in cards:
                if cell := tidy("".join(cells[place : place + 1])):
                    report.problem(reading.row(number), Say.under_no_heading(text=cell))
        else:
            example = tidy(roles.column(cards, place)[0])
            report.note(reading.name, Say.unused_cells(number=place + 1, text=example))
