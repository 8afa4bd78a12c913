import os
import shutil
import unicodedata

import pytest

from iconix.decks.model.details import slug
from iconix.decks.model.edition import Crop
from iconix.decks.reading.folder import read_deck
from tests.decks.folders import ARTISTS, NAMES, ROWS, drawing, manifest, problems, table


def relist(folder, rows):
    (folder / "cards.csv").write_text(table(rows), "utf-8")


def unlisted(folder, names):
    folder.mkdir()
    for number, name in enumerate(names):
        (folder / name).write_bytes(drawing(number))
    return folder


def test_a_folder_gives_its_cards_in_order_with_credit(folder):
    edition, notes = read_deck(folder)
    deck = edition.manifest
    assert (deck.id, deck.title, deck.licence, deck.bean, notes) == (
        "club",
        "Art Club",
        "CC BY 4.0",
        None,
        [],
    )
    assert [card.name for card in deck.cards] == NAMES
    assert deck.artists == ARTISTS
    assert b"hsl(94, 70%, 50%)" in edition.picture(deck.cards[2].picture).data


def test_without_a_table_names_come_from_files_in_the_order_people_count(tmp_path):
    names = ["1-el-gallo.svg", "2_La_Dama.SVG", "3. Jack-in-the-box toy.svg.svg"]
    deck = manifest(unlisted(tmp_path / "Clase 3ºB", names + [f"{n} card {n}.svg" for n in range(4, 55)]))
    assert [card.name for card in deck.cards[:3]] == ["El gallo", "La Dama", "Jack-in-the-box toy"]
    assert [card.name for card in deck.cards[3:]] == [f"Card {n}" for n in range(4, 55)]
    assert (deck.id, deck.title, deck.artists) == ("clase-3ob", "Clase 3ºB", [])


def test_a_number_that_is_part_of_a_name_stays(tmp_path):
    deck = manifest(unlisted(tmp_path / "d", ["3 little pigs.svg"] + [f"p{n}.svg" for n in range(53)]))
    assert deck.cards[0].name == "3 little pigs"


def test_litter_and_respelt_file_names_change_nothing(folder):
    clean = manifest(folder)
    for litter in (".DS_Store", "._card-4.svg", "Thumbs.db", "desktop.ini", "~$cards.csv", "Icon\r"):
        (folder / litter).write_bytes(b"\0\5")
    (folder / "__MACOSX").mkdir()
    (folder / "árbol.svg").rename(folder / unicodedata.normalize("NFD", "ÁRBOL.SVG"))
    (folder / "cards.csv").rename(folder / "Cards.CSV")
    edition, notes = read_deck(folder)
    assert (edition.manifest, notes) == (clean, [])


def test_every_problem_is_told_at_once_with_its_file_and_row(folder):
    (folder / "card-5.svg").rename(folder / "card-5.png")
    (folder / "card-6.svg").write_bytes(b"")
    shutil.copy(folder / "card-7.svg", folder / "card-8.svg")
    (folder / "deck.toml").write_text("title = 3")
    relist(folder, ROWS[:8])
    assert problems(folder) == [
        "deck.toml: title must be text between quotation marks.",
        'cards.csv, row 6, "card-5.svg": is missing from the folder. Did you mean "card-5.png"?',
        "cards.csv: has 8 cards, and a deck has 9 to 200.",
        'cards.csv, row 7, "card-6.svg": is empty. If it is in a cloud folder, download it first.',
        'cards.csv, row 9, "card-8.svg": has identical content to cards.csv, row 8, "card-7.svg". '
        "Each card needs its own picture.",
    ]


def test_a_name_that_fits_two_files_is_not_guessed(folder):
    (folder / "card-4.png").write_bytes(drawing(99))
    relist(folder, [*ROWS[:3], ["card-4", "Four"], *ROWS[4:]])
    assert "could be any of card-4.png, card-4.svg" in problems(folder)[0]


def test_pictures_may_lie_in_a_folder_inside(folder):
    clean = manifest(folder)
    (folder / "Art").mkdir()
    (folder / "árbol.svg").rename(folder / "Art/árbol.svg")
    relist(folder, [["art\\árbol.svg", *ROWS[0][1:]], *ROWS[1:]])
    assert manifest(folder) == clean


@pytest.mark.parametrize(
    "path",
    ["../private.svg", "..\\private.svg", "{}/private.svg", "C:\\private.svg", "link.svg", "up/private.svg"],
)
def test_a_path_cannot_leave_the_folder(folder, tmp_path, path):
    (tmp_path / "private.svg").write_bytes(drawing(99))
    (folder / "link.svg").symlink_to(tmp_path / "private.svg")
    (folder / "up").symlink_to(tmp_path)
    relist(folder, [[path.format(tmp_path), "Private"], *ROWS[1:]])
    [problem] = problems(folder)
    assert problem.startswith("cards.csv, row 2")
    assert "outside the deck's folder" in problem


def test_a_pipe_is_refused_rather_than_waited_for(folder):
    (folder / "card-4.svg").unlink()
    os.mkfifo(folder / "card-4.svg")
    assert problems(folder) == ['cards.csv, row 5, "card-4.svg": is not an ordinary file.']


def test_a_file_past_the_limit_is_refused_unread(folder):
    os.truncate(folder / "card-4.svg", 26_000_000)
    assert problems(folder) == ['cards.csv, row 5, "card-4.svg": is 26 MB, and the limit is 25 MB.']


def test_a_bean_is_the_marker_and_its_row_credits_its_artist(folder):
    (folder / "Bean.svg").write_bytes(drawing(99))
    assert manifest(folder).bean not in [None, *(card.picture for card in manifest(folder).cards)]
    relist(folder, [["bean.svg", "", "Inés"], *ROWS])
    deck = manifest(folder)
    assert ([card.name for card in deck.cards], deck.artists[-1]) == (NAMES, "Inés")


def test_a_bean_among_the_54_rows_is_a_card(folder):
    (folder / "bean.svg").write_bytes(drawing(99))
    relist(folder, [["bean.svg", "Bean"], *ROWS[1:]])
    edition, notes = read_deck(folder)
    assert (edition.manifest.cards[0].name, edition.manifest.bean) == ("Bean", None)
    assert "árbol.svg: is not in cards.csv, so it is left out." in notes


def test_the_only_csv_in_a_folder_is_its_list(folder):
    (folder / "cards.csv").rename(folder / "Week 3 - Sheet1.csv")
    edition, notes = read_deck(folder)
    assert (edition.manifest.cards[0].name, notes) == (
        NAMES[0],
        ["Week 3 - Sheet1.csv: is read as cards.csv."],
    )


def test_a_workbook_is_a_folders_list_and_one_from_numbers_is_not_passed_over(folder):
    (folder / "cards.csv").rename(folder / "cards.xlsx")
    assert [card.name for card in manifest(folder).cards] == NAMES
    (folder / "cards.xlsx").rename(folder / "cards.numbers")
    assert "there is cards.numbers. Save the list as cards.csv" in problems(folder)[0]


def test_a_picture_goes_to_its_namesake_even_if_that_is_the_bean(tmp_path):
    names = ["T-Rex", "Árbol", "Bean", "a", "A", *"bcde"]
    (tmp_path / "cards.csv").write_text("\n".join(names), "utf-8")
    for number, file in enumerate(["t_rex.svg", "arbol.svg", "bean.svg"]):
        (tmp_path / file).write_bytes(drawing(number))
    deck = manifest(tmp_path)
    assert [card.name for card in deck.cards] == names
    assert ([card.name for card in deck.cards if card.picture], deck.bean) == (names[:3], None)


def test_the_folder_above_a_deck_points_at_it(folder):
    assert problems(folder.parent)[0].endswith(
        'has 0 pictures, and a deck has 9 to 200. Is the deck in "club"?'
    )


def test_details_may_come_from_notepad(folder):
    text = 'Title\xa0= "Árboles"\r\nlicense = "CC0"\r\nid = "Trees"\r\n[titles]\r\nEN = "Trees"\r\n'
    (folder / "deck.toml").write_text(text, "utf-16")
    deck = manifest(folder)
    assert (deck.id, deck.title, deck.licence, deck.titles) == ("trees", "Árboles", "CC0", {"en": "Trees"})


@pytest.mark.parametrize(
    ("text", "message"), [("format = 3", 'has format "3"'), ("title = “Ours”", "straight quotation marks")]
)
def test_details_that_cannot_be_read_are_refused(folder, text, message):
    (folder / "deck.toml").write_text(text, "utf-8")
    assert message in problems(folder)[0]


def test_format_1_decks_keep_the_versions_that_the_first_release_gave_them(folder):
    assert (manifest(folder).format, manifest(folder).version) == (1, "8df9c8627b349d2b72b8")


def test_a_deck_may_name_its_topics_and_the_cards_of_its_cover(folder):
    names = [card.name for card in manifest(folder).cards]
    (folder / "deck.toml").write_text(f'topics = ["art", "art", " Year 3"]\ncover = ["{names[7]}", "Nobody"]')
    edition, notes = read_deck(folder)
    assert edition.summary.topics == ("art", "Year 3")
    assert [card.name for card in edition.summary.cover] == [names[7], names[0], names[18]]
    assert 'cover names "Nobody"' in notes[0]
    (folder / "deck.toml").write_text("topics = [1]")
    assert "topics must be a list" in problems(folder)[0]


def test_a_card_may_be_words_with_clues_and_a_link_or_a_cropped_painting(folder):
    rows = [
        ["", "El Sol", "Ana", "ana.example/sol", "Sale de día,\nse va de noche.", "Up by day", ""],
        ["card-4.svg", "Left", "", "@ana", "", "", "0 50 200"],
        ["card-4.svg", "Middle", "", "", "", "", ""],
        ["card-5.svg", "Whole", "", "", "", "", "none"],
        *([["", f"Word {n}"] for n in range(5)]),
    ]
    header = ["file", "name", "artist", "link", "clue", "Clue (en)", "crop"]
    (folder / "cards.csv").write_text(table(rows, header), "utf-8")
    (folder / "deck.toml").write_text('format = 2\nlanguage = "ES"\ncrop = "center"')
    edition, notes = read_deck(folder)
    sun, *painted = edition.manifest.cards[:4]
    assert (sun.picture, sun.crop, sun.link) == (None, None, "https://ana.example/sol")
    assert (sun.clue, sun.clues) == ("Sale de día,\nse va de noche.", {"en": "Up by day"})
    assert [card.crop for card in painted] == [Crop(x=0, zoom=200), Crop(), None]
    assert 'cards.csv, row 3: "@ana" is not a web address, so it is left out.' in notes
    summary = edition.summary
    assert (summary.format, summary.size, summary.pictures, summary.clues) == (2, 9, False, True)
    assert edition.manifest.language == "es"


@pytest.mark.parametrize(
    ("column", "cell", "message"),
    [
        ("link", "javascript:alert(1)", "is not an http:// or https:// address"),
        ("link", " JaVa\x01Script://example.com/%0Aalert(1)", "is not an http:// or https:// address"),
        ("link", "https://bank.example@evil.example", "is not an http:// or https:// address"),
        ("crop", "50 50 900", "is not a crop"),
        ("clue", "x" * 301, "is longer than 300 characters"),
    ],
)
def test_a_new_column_is_checked(folder, column, cell, message):
    rows = [["Sol", cell], *([f"Word {n}"] for n in range(8))]
    (folder / "cards.csv").write_text(table(rows, ["name", column]), "utf-8")
    [problem] = problems(folder)
    assert problem.startswith("cards.csv, row 2")
    assert message in problem


def test_a_deck_has_at_most_200_cards(folder):
    relist(folder, [["", f"Word {n}"] for n in range(200)])
    assert len(manifest(folder).cards) == 200
    relist(folder, [["", f"Word {n}"] for n in range(201)])
    assert problems(folder) == ["cards.csv: has 201 cards, and a deck has 9 to 200."]


def test_a_list_of_names_alone_finds_pictures_of_those_names(tmp_path):
    folder = unlisted(tmp_path / "d", ["el-gallo.svg", "La_Luna.svg"])
    (folder / "cards.csv").write_text("\n".join(["El Gallo", "La Luna", *"ABCDEFG"]))
    assert [bool(card.picture) for card in manifest(folder).cards] == [True, True] + [False] * 7


@pytest.mark.parametrize(
    "name", ["IMG_{:04}", "DSC0{:04}", "PXL_20240501_1{:08}.MP", "20240501_10{:04}", "Scan {}", "{}"]
)
def test_cards_named_by_a_camera_get_a_note(tmp_path, name):
    [note] = read_deck(unlisted(tmp_path / "d", [name.format(n) + ".svg" for n in range(9)]))[1]
    assert "9 of its cards would be called by a camera's number" in note


def test_a_bean_in_the_midst_of_a_short_list_is_a_card_and_at_its_end_the_marker(folder):
    (folder / "bean.svg").write_bytes(drawing(99))
    relist(folder, [ROWS[0], ["bean.svg", "Bean"], *ROWS[1:9]])
    assert (len(manifest(folder).cards), manifest(folder).bean) == (10, None)
    relist(folder, [*ROWS[:9], ["bean.svg", "Bean"]])
    assert (len(manifest(folder).cards), bool(manifest(folder).bean)) == (9, True)


def test_an_id_is_plain_in_any_script():
    assert [slug(text) for text in ("¡Árboles {1}:*!", "Мой класс", "x" * 99)] == [
        "arboles-1",
        "мой-класс",
        "x" * 64,
    ]
