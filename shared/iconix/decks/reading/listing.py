"""Which file is which card: from cards.csv, or else from the files' names."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from iconix.decks.model import content, limits, shared_pictures
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.report import Flaw, Report
from iconix.decks.model.text import bare, folded, tidy
from iconix.decks.picture_set import catalogue
from iconix.decks.reading.files import OTHER_PICTURE_SUFFIXES, PICTURE_SUFFIXES, Files, label, stem, suffix
from iconix.decks.reading.table import Row, rows_of
from iconix.decks.tables import reader, workbook

TABLE_NAMES = ("cards.csv", "cards.csv.csv", "cards.csv.txt", "cards.tsv", "cards.txt")
_LEADING_NUMBER = re.compile(r"\A[0-9]+[\s._)-]+(?=\S)")
_CAMERA_NAME = re.compile(
    r"(?i)(img|dsc[nf]?|pxl|mvimg|gopr|dji|pict?|p|image|imagen|photo|foto|scan|screen ?shot|"
    r"captura de pantalla|whatsapp image|untitled)?[ e]*[0-9]([0-9 .()]|at|a las|[ap]m|wa|mp|hdr)*"
)


@dataclass(frozen=True)
class Entry:
    """`where` is how a message points at it; `path` is None if it has no file, or that was not found."""

    row: Row
    where: str | Remark
    path: Path | None


@dataclass(frozen=True)
class Listing:
    cards: list[Entry]
    bean: Entry | None


def list_cards(files: Files, report: Report, *, fewest: int = limits.FEWEST_CARDS) -> Listing:
    pictures = [p for p in files.top if suffix(p) in PICTURE_SUFFIXES | OTHER_PICTURE_SUFFIXES]
    beans = [path for path in pictures if folded(stem(path)) == "bean"]
    source = "cards.csv"
    try:
        table = _table(files, report)
        if table is None:
            source = label(files.root)
            cards = _from_names([path for path in pictures if path not in beans])
            _note_camera_names(cards, source, report)
        else:
            source = label(table)
            rows = _rows(files, table, report)
            if not any(row.file for row in rows):
                rows = _with_namesakes(rows, pictures)
                beans = [path for path in beans if label(path) not in {row.file for row in rows}]
            cards = [_entry(row, source, files, report) for row in rows]
    except Flaw as flaw:
        report.problem(source, flaw)
        # The pictures can still be checked.
        return Listing(_from_names(pictures), None)

    listed = {card.path for card in cards}
    for card in cards:
        if card.path in beans and _is_a_card(card, cards):
            report.note(card.where, Say.bean_is_a_card())
            beans.remove(card.path)
    if len(beans) > 1:
        report.problem(label(beans[1]), Say.second_bean(first=label(beans[0])))
    # A row for the bean credits its artist.
    candidates = [card for card in cards if card.path in beans] + _from_names(beans)
    cards = [card for card in cards if card.path not in beans]

    unlisted = [label(path) for path in pictures if path not in listed and path not in beans]
    for name in unlisted:
        report.note(name, Say.not_listed(table=source))
    count = card_count(cards)
    if not fewest <= count <= limits.MOST_CARDS:
        report.problem(source, _wrong_count(count, table is not None, bool(beans), files))
    check_entries(cards, report)
    for bean in candidates[:1]:
        _check_fields(bean, report)
    return Listing(cards, candidates[0] if candidates else None)


def _rows(files: Files, path: Path, report: Report) -> list[Row]:
    table = reader.read(files.read(path, limits.TEXT_FILE_BYTES), label(path), report)
    rows = rows_of(table, label(path), report)
    if table.kind != "anki":
        return rows
    # Anki exports no pictures, only their names: the folder may well lack them.
    lacking = {row.file for row in rows if row.file} - set(map(label, files.top))
    for file in sorted(lacking):
        report.note(file, Say.missing_file())
    return [replace(row, file="") if row.file in lacking else row for row in rows]


def card_count(entries: list[Entry]) -> int:
    """Rows with one answer count once."""
    return len(content.merged([entry.row.draft(entry.row.file or None) for entry in entries]))


def _is_a_card(bean: Entry, rows: list[Entry]) -> bool:
    """A deck of vegetables has a bean too. The marker's row has no name, or is the last or a 55th."""
    if not bean.row.name or len(rows) == limits.CARDS + 1:
        return False
    return len(rows) == limits.CARDS or bean is not rows[-1]


def _table(files: Files, report: Report) -> Path | None:
    if table := files.named(*TABLE_NAMES):
        return table
    # Google Sheets and Numbers name an export after the document and the sheet.
    others = [path for path in files.top if suffix(path) in (".csv", ".tsv")]
    others = others or [path for path in files.top if suffix(path) in (*workbook.SUFFIXES, ".numbers")]
    if len(others) == 1 and suffix(others[0]) != ".numbers":
        report.note(label(others[0]), Say.read_as_table())
        return others[0]
    if others:
        raise Flaw(Say.no_table(files=[label(path) for path in others]))
    return None


def _entry(row: Row, table: str, files: Files, report: Report) -> Entry:
    where = Say.row(table=table, number=row.number or 0)
    if not row.file:
        return Entry(row, where, None)
    where = Say.row_with_file(table=table, number=row.number or 0, file=row.file)
    if shared := shared_pictures.path_of(row.file):
        if not catalogue.has(shared):
            report.problem(where, Say.not_shared())
        return Entry(row, where, None)
    try:
        return Entry(row, where, files.find(row.file))
    except Flaw as flaw:
        report.problem(where, flaw)
        return Entry(row, where, None)


def _from_names(paths: list[Path]) -> list[Entry]:
    names = [stem(path) for path in paths]
    # Numbers that set the order are on every file; the one in "3 little pigs" is not.
    if all(_LEADING_NUMBER.match(name) for name in names):
        names = [_LEADING_NUMBER.sub("", name) for name in names]
    return [Entry(Row(label(p), _spoken(name)), label(p), p) for p, name in zip(paths, names, strict=True)]


def _with_namesakes(rows: list[Row], pictures: list[Path]) -> list[Row]:
    """In a list that names no files, "El Gallo" takes `el-gallo.png`, or else "Árbol" `arbol.png`."""
    beans = [path for path in pictures if folded(stem(path)) == "bean"]
    free = _from_names([path for path in pictures if path not in beans]) + _from_names(beans)
    for key in (folded, bare):
        files = {key(entry.row.name): entry.row.file for entry in free}
        rows = [row if row.file else replace(row, file=files.pop(key(row.name), "")) for row in rows]
        taken = {row.file for row in rows}
        free = [entry for entry in free if entry.row.file not in taken]
    return rows


def _note_camera_names(cards: list[Entry], folder: str, report: Report) -> None:
    numbered = [card for card in cards if _CAMERA_NAME.fullmatch(card.row.name)]
    if numbered and (len(numbered) == len(cards) or not all(card.row.name.isdigit() for card in numbered)):
        report.note(folder, Say.camera_names(count=len(numbered), name=numbered[0].row.name))


def _spoken(name: str) -> str:
    name = name.replace("_", " ")
    name = tidy(name if " " in name else name.replace("-", " "))
    return name[:1].upper() + name[1:]


def _wrong_count(count: int, from_table: bool, bean: bool, files: Files) -> Remark:
    allowed = {"fewest": limits.FEWEST_CARDS, "most": limits.MOST_CARDS}
    inner = [label(path) for path in files.top if path.is_dir()]
    if not count and not from_table and inner:
        return Say.deck_is_deeper(folder=inner[0], **allowed)
    one, many = (Say.one_card, Say.cards) if from_table else (Say.one_picture, Say.pictures)
    found = one() if count == 1 else many(count=count)
    return Say.wrong_count(count=Say.besides_bean(count=found) if bean else found, **allowed)


def check_entries(cards: list[Entry], report: Report) -> None:
    seen: dict[str, Entry] = {}
    for card in cards:
        row = card.row
        if not row.name:
            report.problem(card.where, Say.no_name())
        elif (first := seen.setdefault(folded(row.name), card)) is not card:
            files = {row.file, first.row.file} - {""}
            one_card = row.name == first.row.name and len(files) < 2
            report.note(card.where, (Say.one_answer if one_card else Say.same_name)(first=first.where))
        _check_fields(card, report)


def _check_fields(card: Entry, report: Report) -> None:
    for _, fault in content.faults(card.row.draft()):
        report.problem(card.where, fault)
