"""A sheet of an .xlsx, .xls or .ods workbook."""

import datetime
import io

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw
from iconix.decks.tables import delimited
from iconix.decks.tables.shapes import Grid, Reading, Record

SUFFIXES = (".xlsx", ".xls", ".ods")


def recognises(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def read(data: bytes, reading: Reading) -> Grid:
    sheets, table = _sheets(data), reading.table
    if not sheets:
        raise Flaw(Say.empty_list())
    chosen = reading.choices.sheet
    table.kind, table.sheets = "workbook", list(sheets)
    # The first that could be a deck, or else the longest: a cover sheet often comes before the list.
    lengths = [min(len(rows), limits.FEWEST_CARDS) for _, rows in sheets.values()]
    table.sheet = chosen if chosen in range(len(sheets)) else lengths.index(max(lengths))
    name = table.sheets[table.sheet or 0]
    if len(sheets) > 1 and chosen is None:
        others = [each for each in table.sheets if each != name]
        reading.report.note(reading.name, Say.first_sheet(sheet=name, others=others[:20]))

    first, rows = sheets[name]
    size, records, formatted = 0, [], None
    for number, values in enumerate(rows, first):
        records.append(Record(number, [_text(value) for value in values]))
        # One long text can be stored once, and shown in every cell.
        if (size := size + sum(map(len, records[-1].cells))) > limits.TEXT_FILE_BYTES:
            raise Flaw(Say.far_too_much())
        formatted = formatted or next(((number, v) for v in values if _has_a_format(v)), None)
    if formatted:
        reading.report.note(reading.row(formatted[0]), Say.unformatted(text=_text(formatted[1])))
    return Grid(delimited.filled(records))


def _sheets(data: bytes) -> dict[str, tuple[int, list[list[object]]]]:
    """Each sheet that is in view and holds something: the number of its first row, and its rows."""
    # Imported here, so that a gateway never loads it.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    found: dict[str, tuple[int, list[list[object]]]] = {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(each.name)
                if sheet.start is not None:
                    found[each.name] = sheet.start[0] + 1, [list(row) for row in sheet.to_python()]
    except (MemoryError, KeyboardInterrupt):
        raise
    except BaseException:  # A panic in the library's Rust is no `Exception`.
        raise Flaw(Say.bad_workbook()) from None
    return found


def _has_a_format(value: object) -> bool:
    """A sheet may show 0.5 as "50%" or "½", and a date in many ways. The file's reader gives the value."""
    return not isinstance(value, str | int) and not (isinstance(value, float) and value.is_integer())


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.datetime() | datetime.time():
            return str(value).removesuffix(":00")
        case _:
            return str(value)
