"""A list that a person will see as a table: the first reading, their choices, and that nothing is lost."""

import json
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from iconix.decks.tables.shapes import Choices
from iconix.decks.uploads.lists import read_list
from tests.decks.folders import SAMPLES, table


def read(text, **choices):
    return read_list(text if isinstance(text, bytes) else text.encode(), "The list", Choices(**choices))


def cards(result):
    return [(card.name, card.clue) if card.clue else card.name for card in result.content.cards]


ANKI = "#separator:tab\n#html:true\n"
FIRST_READINGS = {
    "headings among the cards": (
        "in, out\nfront, back\nold, new",
        [("in", "out"), ("front", "back"), ("old", "new")],
    ),
    "a heading with an article": (
        "le chat\tcat\nel nombre\tname\nla mer\tsea",
        [("le chat", "cat"), ("el nombre", "name"), ("la mer", "sea")],
    ),
    "a quiz": ("Pregunta;Respuesta\n¿2 + 2?;4\n¿3 + 3?;6", [("4", "¿2 + 2?"), ("6", "¿3 + 3?")]),
    "a column of one's own": (
        "Term\tExample\nrun\tI ___.\nsit\tWe ___.",
        [("run", "I ___."), ("sit", "We ___.")],
    ),
    "subtractions": ("9 - 2 = 7\n8 - 5 = 3", [("9 - 2", "7"), ("8 - 5", "3")]),
    "prices": ("3,10 kr\n12,95 kr\n0,50 kr", ["3,10 kr", "12,95 kr", "0,50 kr"]),
    "points": ("[0, 1]\n[2, 7]\n(3, 3)", ["[0, 1]", "[2, 7]", "(3, 3)"]),
    "commas in the meanings": (
        "alt - old, aged\nneu - new, fresh",
        [("alt", "old, aged"), ("neu", "new, fresh")],
    ),
    "a web page's no-break spaces": (
        "sol\xa0- sun\nmar\u202f–\xa0sea\n7\xa0-\xa02\xa0=\xa05 - true\npan - bread",
        [("sol", "sun"), ("mar", "sea"), ("7 - 2 = 5", "true"), ("pan", "bread")],
    ),
    "numbers and their words": ("1\teins\n2\tzwei\n3\tdrei", [("eins", "1"), ("zwei", "2"), ("drei", "3")]),
    "absolute values": ("|7|\n|-8|\n|x|", ["|7|", "|-8|", "|x|"]),
    "dates": ("2. Februar\n9. November\n31. Juli", ["2. Februar", "9. November", "31. Juli"]),
    "numbering": ("1. sol\n2. luna\n3. mar", ["sol", "luna", "mar"]),
    "signs": ("+ 3\n- 2\n+ 7", ["+ 3", "- 2", "+ 7"]),
    "Japanese commas": ("犬、猫、鳥", ["犬", "猫", "鳥"]),
    "a doubled comma": ("oak,elm,,ash,", ["oak", "elm", "ash"]),
    "JSON names": ('["owl", 1.50, "bat"]', ["owl", "1.50", "bat"]),
    "JSON in a code fence": ('```json\n["owl", "bat"]\n```', ["owl", "bat"]),
    "JSON objects": ('[{"name": "Jump twice"}, {"name": "Hum"}]', ["Jump twice", "Hum"]),
    "JSON names and clues": ('{"owl": "hoots", "bat": "flaps"}', [("owl", "hoots"), ("bat", "flaps")]),
    "Anki's scripts": (
        ANKI + "10<sup>-3</sup>\tmilli\nCO<sub>2</sub>\tgas\ne<sup>πk</sup>\tpower",
        [("10⁻³", "milli"), ("CO₂", "gas"), ("e^(πk)", "power")],
    ),
    "Anki's readings": (
        ANKI + "<ruby>山<rt>やま</rt></ruby>\thill\n川[かわ]\triver",
        [("山(やま)", "hill"), ("川(かわ)", "river")],
    ),
    "Anki's cloze": (
        ANKI + "{{c1::Bees}} make {{c2::honey::food}}.",
        [("Bees", "___ make honey."), ("honey", "Bees make ___ (food).")],
    ),
    "Windows-1252": ("yes–no\nup–down".encode("cp1252"), ["yes–no", "up–down"]),
}


@pytest.mark.parametrize("kind", FIRST_READINGS)
def test_the_first_reading(kind):
    text, expected = FIRST_READINGS[kind]
    result = read(text)
    assert (cards(result), result.problems) == (expected, [])


def test_ankis_picture_is_the_file_of_the_word_beside_it():
    result = read(ANKI + '<img src="red%20fox.jpg">\tfox')
    assert (cards(result), result.files) == (["fox"], ["red fox.jpg"])


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_gives_its_first_sheet_and_names_the_others(suffix):
    data = (SAMPLES / f"words.{suffix}").read_bytes()
    first = read(data)
    assert cards(first) == [("el árbol", "tree"), ("12", "3 × 4"), ("007", "a spy"), ("0.5", "a half")]
    assert [note.code for note in first.notes] == [
        "first_sheet",
        "unformatted",
        "set_aside",
        "read_as_heading",
    ]
    assert cards(read(data, sheet=1)) == [("猫", "cat"), ("犬", "dog")]
    assert read(data[:600]).problems[0].code == "bad_workbook"


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("Lima, Peru\nOslo, Norway", ["Lima, Peru", "Oslo, Norway"]),
        ("1. Advent\n2. Advent", ["1. Advent", "2. Advent"]),
        ("front\tback\nup\tdown", [("front", "back"), ("up", "down")]),
        ("1\tun\n2\tdeux", ["un", "deux"]),
    ],
)
def test_a_doubt_is_noted_and_its_other_reading_settles_it(text, other):
    first = read(text)
    [doubt] = first.table.doubts
    second = read_list(text.encode(), "The list", doubt.instead)
    assert first.notes
    assert cards(first) != cards(second) == other
    assert doubt.about not in [each.about for each in second.table.doubts]


def test_a_title_can_be_a_card_after_all():
    text = "Fox\n\nowl\nbat\nelk"
    assert cards(read(text)) == ["owl", "bat", "elk"]
    assert cards(read(text, keep=(1,))) == ["Fox", "owl", "bat", "elk"]


def test_broken_json_is_refused_with_its_place():
    assert "line 2, column 1" in str(read('["owl", "bat"\n"elk"]').problems[0])


_TRICKY = [
    *("name", "clue", "front", "back", "answer", "English", "no", "#", "Title:", "# note", "1", "2", "3"),
    *("1. Mai", "- a", "1,50", "4 - 1", "(1, 3)", "a, b", "a;b", "a: b", "x = y", "|x|", '"hi"', 'a"b', "猫"),
]
CELLS = st.sampled_from(_TRICKY) | st.text('abñ12 ,;:-|()"', max_size=6).map(lambda x: " ".join(x.split()))
TABLES = st.integers(1, 4).flatmap(
    lambda width: st.lists(st.lists(CELLS, min_size=width, max_size=width), min_size=1, max_size=12)
)


def letters(text):
    return re.sub(r"\W", "", text)


def words_of(card):
    clues = [card, *card.more_clues]
    texts = [card.name, card.artist, card.link, *card.names.values()]
    # Rows with one answer are one card, which keeps each row's translation.
    texts += [part for name in card.names.values() for part in name.split(" / ")]
    return texts + [text for each in clues for text in (each.clue, *each.clues.values())]


@settings(max_examples=400)
@given(TABLES, st.sampled_from([",", ";", "\t", " - ", ", ", " = ", ": ", " | "]), st.booleans())
@example([["hot", "cold"], ["front", "back"], ["fast", "slow"]], ", ", False)
def test_every_letter_is_in_the_table_and_every_cell_on_a_card_or_told_of(rows, between, quoted):
    by_a_program = quoted and len(between) == 1
    text = table(rows[1:], rows[0], delimiter=between) if by_a_program else "\n".join(map(between.join, rows))
    result = read(text)
    if result.table is None:
        assert result.problems
        return
    noted = {note.code for note in result.notes + result.problems}
    shown = letters("".join(cell for row in result.table.rows for cell in row.cells))
    if "marks_removed" in noted:
        assert re.sub(r"\d", "", shown) == re.sub(r"\d", "", letters(text))
    else:
        assert shown == letters(text)

    for row in result.table.rows:
        for role, cell in zip(result.table.roles, row.cells, strict=False):
            if not letters(cell) or row.use == "heading":
                continue
            if row.use == "aside":
                assert "set_aside" in noted
            elif role in ("", "number"):
                assert role or noted & {"unused_column", "unused_cells", "under_no_heading"}
            else:
                assert " ".join(cell.split()) in [
                    " ".join(each.split()) for each in words_of(result.content.cards[row.card])
                ]
    assert [row.use for row in result.table.rows].count("heading") <= 1


@settings(max_examples=300)
@given(TABLES, st.sampled_from([("comma", ","), ("semicolon", ";"), ("tab", "\t"), ("json", "")]))
def test_a_table_that_a_program_wrote_comes_back_cell_for_cell(rows, kind):
    rows = [["first", *row] for row in rows] * 2
    name, delimiter = kind
    if name == "json":
        result = read(json.dumps(rows))
    else:
        result = read(table(rows[1:], rows[0], delimiter=delimiter), separator=name, across=False)
    width = len(rows[0])
    assert [[*row.cells, *[""] * width][:width] for row in result.table.rows] == rows
