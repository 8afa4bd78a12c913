"""cards.csv as people really save it."""

import codecs
import contextlib
import csv
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iconix.decks.model.columns import meaning
from iconix.decks.model.report import Flaw, Report
from tests.decks.folders import HEADER, ROWS, manifest, problems, read_table, table

CLEAN = table()
EXCEL = table(delimiter=";", lineterminator="\r\n")
TABS = table(delimiter="\t", lineterminator="\r\n")

VARIANTS = {
    "clean": CLEAN,
    "semicolons": EXCEL,
    "tabs": TABS,
    "Excel's sep line": "sep=;\r\n" + EXCEL,
    "old Mac line ends": table(lineterminator="\r"),
    "doubled line ends": table(lineterminator="\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "all quoted": table(quoting=csv.QUOTE_ALL),
    "BOM": CLEAN.encode("utf-8-sig"),
    "Windows-1252": EXCEL.encode("cp1252"),
    "UTF-16": TABS.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + TABS.encode("utf-16-be"),
    "UTF-16 with no BOM": TABS.encode("utf-16-le"),
    "title above": "Our deck, spring; 3rd grade\n\n" + EXCEL,
    "title that is a heading": "File\n" + CLEAN,
    "empty rows": table([[], *ROWS[:9], [""] * 4, [" "], *ROWS[9:], [""] * 4]),
    "empty columns": table([["", *row, "", ""] for row in ROWS], ["", *HEADER, "", ""]),
    "header repeated": table([*ROWS[:27], HEADER, *ROWS[27:]]),
    "comment and code fence": f"```csv\n{CLEAN}# the end\n```\n",
    "capital headings": table(header=["FILE", "Name", " Artist ", "EN"]),
    "Spanish headings": table(header=["Archivo", "Nombre", "Autor", "Inglés"]),
    "plain headings": table(header=["filename", "label", "Drawn by", "English"]),
    "other plain headings": table(header=["Photo", "Title", "Credit", "en"]),
    "a heading of one's own": table(header=["scan_src", "name", "artist", "en"]),
    "a title column beside the names": table([[*row, "x"] for row in ROWS], [*HEADER, "title"]),
    "columns reordered": table([row[::-1] for row in ROWS], HEADER[::-1]),
    "other columns": table([[n, *row, "x"] for n, row in enumerate(ROWS)], ["No.", *HEADER, "Notes"]),
    "padded cells": table([[f" {cell}\xa0" for cell in row] for row in ROWS]),
    "colour codes": CLEAN.replace("El Árbol", "\x1b[32mEl Árbol\x1b[0m"),
    "line break in a name": CLEAN.replace("El Árbol", '"El\nÁrbol"'),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "capital file names": table([[row[0].upper(), *row[1:]] for row in ROWS]),
    "no extensions": CLEAN.replace(".svg", ""),
    "Windows paths": table([[f".\\{row[0]}", *row[1:]] for row in ROWS]),
    "all at once": ("Baraja;;;\r\n;;;\r\n" + EXCEL.replace("file", "FILE") + ";;;\r\n").encode("cp1252"),
}


def save(folder, content):
    (folder / "cards.csv").write_bytes(content.encode() if isinstance(content, str) else content)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_gives_the_same_deck_as_a_clean_file(folder, variant):
    clean = manifest(folder)
    save(folder, VARIANTS[variant])
    deck = manifest(folder)
    assert [[card.name, card.artist, card.names["en"]] for card in deck.cards] == [row[1:] for row in ROWS]
    assert deck.version == clean.version


@pytest.mark.parametrize("header", [[], ["Scan", "Thing", "Pupil"], ["Our deck"]], ids=str)
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2)])
def test_with_no_known_heading_the_files_show_which_column_is_which(header, delimiter, order):
    report = Report()
    text = table([[row[place] for place in order] for row in ROWS], header, delimiter=delimiter)
    rows = read_table(text.encode(), "cards.csv", report)
    assert [[row.file, row.name, row.artist] for row in rows] == [row[:3] for row in ROWS]
    assert "has no headings, so its columns are read as" in str(report.notes[-1])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "It is empty"),
        (table([[row[0], row[2]] for row in ROWS], ["file", "artist"]), "has no name column"),
        (table(header=["file", "name", "artist", "Name"]), 'row 1: two columns mean the same: "name" and'),
        (CLEAN.replace("Carta 9,", "Carta, nueve,"), 'row 10: "Card 9" is under no heading'),
        (CLEAN.replace("Carta 9,", '"Carta 9,'), "row 10 opens a quotation mark"),
        (CLEAN.replace("Carta 9,Artista 0,Card 9", ",,"), 'row 10, "card-9.svg": has no name'),
        (CLEAN.replace("Carta 9", "x" * 81), "is longer than 80 characters"),
        (b"PK\3\4 a workbook", "is not an .xlsx, .xls or .ods workbook"),
        (TABS.encode("utf-16")[:-1], "or is cut short"),
        (CLEAN + "\n" * 1_100_000, "is 1.1 MB, and the limit is 1 MB"),
        (table(ROWS * 100), "has more than 5000 rows"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_table_that_cannot_be_trusted_is_refused_with_its_cause(folder, content, message):
    save(folder, content)
    assert message in problems(folder)[0]


@pytest.mark.parametrize(("name", "encoding"), [("El Corazón", "mac_roman"), ("Петух", "cp1251")])
def test_what_is_not_unicode_is_said_to_be_read_as_western(name, encoding):
    report = Report()
    read_table(f"file,name\na.png,{name}\n".encode(encoding), "cards.csv", report)
    assert "is read as Western European text. If letters look wrong" in str(report.notes[0])


@pytest.mark.parametrize("name", ["Coração", "L’été", "Ann’s cat", "Größe", "¿Qué?", "Cœur", "yes–no"])
def test_western_names_survive_windows_1252(name):
    assert read_table(f"file,name\na.png,{name}\n".encode("cp1252"), "cards.csv", Report())[0].name == name


def test_a_language_column_may_be_headed_in_several_ways():
    assert {meaning(h) for h in ("es", "ES", "name_es", "Name (es)", "Español", "Spanish name")} == {
        "name:es"
    }
    assert [meaning(h) for h in ("pt_BR", "name:nah", "No.", "ID")] == ["name:pt-br", "name:nah", None, None]


@given(
    st.lists(st.sampled_from([*(c.encode() for c in ',;\t"\r\n\0é '), b"\xff", b"\xfe", b"file", b"name"]))
)
def test_any_bytes_give_tidy_rows_or_a_flaw(parts):
    with contextlib.suppress(Flaw):
        for row in read_table(b"file,name\n" + b"".join(parts), "cards.csv", Report()):
            assert row.name.isprintable()
            assert row.name == row.name.strip()
