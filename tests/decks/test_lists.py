"""Lists as people write them, read as a folder's list is."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iconix.decks.model.report import Flaw, Report
from tests.decks.folders import read_table, table

PAIRS = [
    ("el árbol", "tree"),
    ("go", "ir"),
    ("name", "nombre"),
    ("3 little pigs", "a tale, with a wolf"),
    ("picture", "imagen"),
    ("well-being", 'feeling "fine"'),
    ("猫", "cat"),
    ("=1+1", "two"),
    ("#1 fan", "keenest"),
    ("3.14", "pi"),
]
WORDS = [word for word, _ in PAIRS]


def read(text):
    report = Report()
    rows = read_table(text.encode(), "The list", report)
    assert report.problems == []
    return [(row.name, row.clue) for row in rows]


def lines(pattern, end="\n"):
    return end.join(pattern.format(*pair, n=n) for n, pair in enumerate(PAIRS, 1))


WORD_LISTS = {
    "a word a line": lines("{0}"),
    "Windows, with padding": "\ufeff" + lines("  {0}\xa0", "\r\n") + "\r\n\r\n",
    "old Mac": lines("{0}", "\r"),
    "double spaced": lines("{0}", "\n\n"),
    "numbered": lines("{n}. {0}"),
    "numbered by Word": lines("{n})\t{0}"),
    "bullets": lines("• {0}"),
    "bullets by Word": lines("\uf0b7\t{0}"),
    "Markdown": "# Week 3\n\n" + lines("- {0}"),
    "a title": "Week 3\n\n" + lines("{0}"),
    "a title with a colon": "Words:\n" + lines("{n}. {0}"),
    "a heading": "Word\n" + lines("{0}"),
    "one line": ", ".join(WORDS),
    "one row of a spreadsheet": "\t".join(WORDS) + "\n",
    "a list that runs on": ", ".join(WORDS[:5]) + ",\n" + ", ".join(WORDS[5:]),
    "a comma after each": lines("{0},"),
    "quoted": lines('"{0}"'),
    "numbers in a column": lines("{n}\t{0}"),
    "an empty column": lines("{0}\t"),
}
PAIR_LISTS = {
    "Quizlet": lines("{0}\t{1}"),
    "Quizlet with commas": lines("{0},{1}"),
    "Quizlet with semicolons": lines("{0}\t{1}", ";"),
    "Quizlet with both": lines("{0},{1}", ";"),
    "dashes": lines("{0} - {1}"),
    "numbered, with colons": lines("{n}. {0}: {1}"),
    "a CSV": table(PAIRS, []),
    "a European CSV": table(PAIRS, [], delimiter=";"),
    "headings": "Term\tDefinition\n" + lines("{0}\t{1}"),
    "Spanish headings": table(PAIRS, ["Palabra", "Significado"], delimiter=";"),
    "Portuguese headings": table(PAIRS, ["Nome", "Dica"], delimiter=";"),
    "French headings": table(PAIRS, ["Mot", "Définition"], delimiter=";"),
    "a French clue": table(PAIRS, ["Nom", "Indice"], delimiter=";"),
    "a Spanish index": table(
        [(str(n), *pair) for n, pair in enumerate(PAIRS, 1)], ["Índice", "Palabra", "Significado"]
    ),
    "one known heading": "Animal\tClue\n" + lines("{0}\t{1}"),
    "headings turned round": "Week 3\n#\tHint\tWord\n" + lines("{n}\t{1}\t{0}"),
    "a Markdown table": "| Word | Clue |\n|---|---|\n" + lines("| {0} | {1} |"),
    "Anki": "#separator:tab\n#html:false\n#tags column:3\n" + lines("{0}\t{1}\tweek3"),
    "Anki with all it can add": "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n"
    + table(
        [("x9", "Spanish", f"<b>{a}</b>[sound:a.mp3]", f"{b}&nbsp;") for a, b in PAIRS], [], delimiter=";"
    ),
}


@pytest.mark.parametrize("variant", WORD_LISTS)
def test_a_list_of_words_gives_those_words(variant):
    assert read(WORD_LISTS[variant]) == [(word, "") for word in WORDS]


@pytest.mark.parametrize("variant", PAIR_LISTS)
def test_a_list_of_pairs_gives_names_and_clues(variant):
    assert read(PAIR_LISTS[variant]) == PAIRS


@pytest.mark.parametrize(
    "words",
    [
        ["Paris, France", "Rome", "Oslo", "Lima"],
        ['"Hello" she said', "cat", '"unclosed', "dog"],
        ["go", "up", "it", "no"],
        ["English", "Maths", "Art"],
        ["picture", "frame", "name", "word"],
        ["1", "2", "3"],
        ["-1", "-2", "-3"],
        ["1.5", "2.5", "3.5"],
        ["1,000", "2,000", "3,000"],
        ["2 - 1", "5 - 3", "9 - 6"],
    ],
    ids=str,
)
def test_words_that_look_like_something_else_stay_words(words):
    assert read("\n".join(words)) == [(word, "") for word in words]


@pytest.mark.parametrize("first", ["name\tnombre", "picture\tcuadro", "back\tespalda", "word\tpalabra"])
def test_a_first_card_that_looks_like_headings_is_never_dropped_unannounced(first):
    report = Report()
    rows = read_table(f"{first}\ncat\tgato\ndog\tperro".encode(), "The list", report)
    assert [row.name for row in rows] == [first.split()[0], "cat", "dog"] or "heading" in str(report.notes[0])


def test_columns_of_languages_give_names_in_each():
    [row] = read_table(b"Spanish\tEnglish\ngato\tcat", "The list", Report())
    assert (row.name, row.names) == ("gato", {"es": "gato", "en": "cat"})


def test_a_pile_of_accents_is_cut_before_it_is_sorted():
    [row] = read_table(("x" + "\u0301\u0316" * 20_000).encode(), "The list", Report())
    assert len(row.name) == 101


def test_a_quotation_mark_left_open_under_a_header_is_named():
    with pytest.raises(Flaw, match="row 2 opens a quotation mark"):
        read('name,clue\ncat,"purrs\ndog,barks\n')


PIECES = [
    *',;\t|"\r\n #é:=\0',
    " - ",
    "1. ",
    "• ",
    "name",
    "clue",
    "a.png",
    "sep=",
    "#separator:",
    "https://",
    "[",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40))
def test_any_text_gives_tidy_rows_or_a_flaw(pieces):
    with contextlib.suppress(Flaw):
        for row in read_table("".join(pieces).encode(), "The list", Report()):
            assert row.name == " ".join(row.name.split())


@given(st.lists(st.from_regex(r"[a-zñ]{3,8}z( [a-z]{1,5})?", fullmatch=True), min_size=1, max_size=30))
def test_any_plain_words_come_back_as_they_were(words):
    assert read("\n".join(words)) == [(word, "") for word in words]
