"""Decks of 9 to 200 cards, on boards of 3, 4 and 5."""

from hashlib import sha256
from math import comb

import pytest

from iconix.game.boards import derived, patterns
from iconix.game.boards.grids import Layout
from tests.rules.table import HOST, Table

KEY = "00" * 32
PICTURES = {
    3: {
        "corners": "#.# ... #.#",
        "center": "... .#. ...",
        "x": "#.# .#. #.#",
        "frame": "### #.# ###",
        "square": "##. ##. ...",
        "column": "#.. #.. #..",
        "diagonal": "#.. .#. ..#",
    },
    5: {
        "corners": "#...# ..... ..... ..... #...#",
        "center": "..... .###. .###. .###. .....",
        "x": "#...# .#.#. ..#.. .#.#. #...#",
        "frame": "##### #...# #...# #...# #####",
        "square": "##... ##... ..... ..... .....",
        "row": "##### ..... ..... ..... .....",
    },
}


@pytest.mark.parametrize("side", PICTURES)
def test_the_patterns_of_the_other_boards_are_as_drawn(side):
    for pattern, picture in PICTURES[side].items():
        drawn = sum(1 << bit for bit, cell in enumerate(picture.replace(" ", "")) if cell == "#")
        assert patterns.on_board(side, side)[pattern][0][1] == drawn, pattern
    counts = {
        pattern: len(set(ways)) for pattern, ways in patterns.on_board(side, side).items() if len(ways) > 1
    }
    assert counts == {
        "row": side,
        "column": side,
        "diagonal": 2,
        "square": (side - 1) ** 2,
        "two_rows": side * (side - 1) // 2,
    }


@pytest.mark.parametrize(
    ("size", "side"), [(9, 3), (10, 3), (11, 3), (16, 4), (17, 4), (24, 5), (26, 5), (200, 5)]
)
def test_cards_differ_as_sets_where_the_deck_allows_and_otherwise_in_arrangement(size, side):
    guests = [f"p{number}" for number in range(29)]
    table = Table(*guests, deck=f"of{size}", boardSize=side)
    printed = [card["card"] for card in table.host("printCards", count=20)["cards"]]
    table.host("startGame", force=True)
    held = [table.view(who)["card"] for who in (HOST, *guests)]
    picks = min(24, side * side)
    for group in (held, printed, held + printed):
        boards = [tuple(icon for row in card for icon in row) for card in group]
        assert all(len(set(board) & set(range(size))) == picks for board in boards)
        assert len(set(boards)) == len(boards)
        assert len(set(map(frozenset, boards))) == min(len(boards), comb(size, picks))
    table.host("restartGame")
    assert table.view()["card"] != held[0]


def test_the_smallest_deck_has_a_card_of_its_own_for_every_board_of_a_full_room():
    dealt = [derived.deal_to_slot(KEY, Layout(9, 3), 1, slot, 200) for slot in range(8000)]
    assert len({*dealt, *(derived.printed_board(KEY, Layout(9, 3), number) for number in range(200))}) == 8200


def test_the_deal_that_format_2_rooms_depend_on_does_not_change():
    layouts = [Layout(9, 3), Layout(24, 4), Layout(200, 5)]
    dealt = [derived.deal_to_slot(KEY, layout, 2, slot, 3) for layout in layouts for slot in range(20)]
    dealt += [derived.printed_board(KEY, layout, number) for layout in layouts for number in range(20)]
    assert sha256(repr(dealt).encode()).hexdigest()[:16] == "463b8e44604d027c"


def test_the_free_centre_counts_as_marked_and_called():
    table = Table.playing(deck="of24", boardSize=5)
    card = table.view()["card"]
    assert (card[2][2], table.view()["marks"][2]) == (-1, [False, False, True, False, False])
    assert table.host("markNumber", row=2, col=2, toggle=False) == {"marked": True}
    table.mark(HOST, [(2, col) for col in (0, 1, 3, 4)])
    while not set(card[2]) - {-1} <= set(table.view()["calledIcons"]):
        assert table.refusal(HOST, "callBingo") == "no_bingo"
        table.call()
    assert table.host("callBingo")["wins"] == ["Row 3"]
    assert table.events("gameOver")[0]["cells"][2] == [True] * 5


@pytest.mark.parametrize("size", [9, 200])
def test_a_round_calls_its_whole_deck_and_no_more(size):
    table = Table.playing(deck=f"of{size}", callSpeed=1000)
    table.wait(size * 1000 + 5000)
    assert sorted(table.view()["calledIcons"]) == list(range(size))
    assert table.events("allIconsCalled") == [{"round": 1}]


def test_a_board_shrinks_to_fit_its_deck_unless_it_was_asked_for():
    table = Table(boardSize=5)
    for size, side in [(24, 5), (23, 4), (15, 3), (200, 3)]:
        table.host("configureRoom", deck=f"of{size}")
        assert table.view()["settings"]["boardSize"] == side
    assert table.reason(HOST, "configureRoom", deck="of23", boardSize=5) == "deck_too_small"
    table.host("startGame")
    assert table.refusal(HOST, "markNumber", row=3, col=0) == "bad_request"
    assert table.refusal(HOST, "configureRoom", boardSize=4) == "wrong_phase"
