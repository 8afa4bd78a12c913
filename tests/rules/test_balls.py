"""Number bingo: the boards' own rules, and rounds on them. And a pattern that the host draws."""

from collections import Counter
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iconix.game.boards import balls
from tests.rules.table import HOST, Table
from tests.rules.test_saved import report

keys = st.binary(min_size=32, max_size=32).map(bytes.hex)
KEY = "07" * 32


def check_ticket(rows):
    assert [len(row) for row in rows] == [9] * 3
    assert [sum(card >= 0 for card in row) for row in rows] == [5] * 3
    for index, column in enumerate(zip(*rows, strict=True)):
        numbers = [card + 1 for card in column if card != -2]
        assert numbers == sorted(set(numbers))
        assert {min(number // 10, 8) for number in numbers} == {index}


@given(keys, st.integers(0, 2**40))
def test_a_strip_holds_all_90_on_six_lawful_tickets(key, number):
    strip = balls.strip_of_90(key, number)
    assert sorted(card for ticket in strip for card in ticket if card != -2) == list(range(90))
    for ticket in strip:
        check_ticket([ticket[start : start + 9] for start in (0, 9, 18)])


@given(keys, st.integers(0, 2**40))
def test_each_column_of_a_75_ball_board_is_from_its_own_fifteen(key, number):
    board = balls.of_75(key, number)
    assert (len(set(board)), board[12]) == (25, -1)
    assert all(card // 15 == cell % 5 for cell, card in enumerate(board) if cell != 12)


def test_boards_differ_no_number_is_favoured_and_the_deals_never_change():
    of_75 = [balls.of_75(KEY, number) for number in range(2000)]
    of_90 = [balls.strip_of_90(KEY, number)[0] for number in range(500)]
    assert len({frozenset(board) for board in of_75 + of_90}) == 2500
    assert all(480 < count < 750 for card, count in Counter(sum(of_75, ())).items() if card >= 0)
    assert all(50 < count < 120 for card, count in Counter(sum(of_90, ())).items() if card >= 0)
    assert sha256(repr(of_75 + of_90).encode()).hexdigest()[:16] == "d6932420945f0c9e"


def test_a_ticket_wins_one_line_two_lines_and_a_full_house():
    table = Table.playing("ana", deck="90-ball", callOrder="picked", boards=2)
    first, second = table.view("ana")["cards"]
    assert {card for row in first for card in row} & {card for row in second for card in row} == {-2}
    for row, won in enumerate(["Row 1", "Two Rows", "Full Board"]):
        table.mark("ana", [(row, col) for col in range(9)], board=1)
        *most, last = [card for card in second[row] if card >= 0]
        for card in most:
            table.host("callNext", icon=card)
        assert table.refusal("ana", "callBingo") == "no_bingo"
        table.host("callNext", icon=last)
        assert table.do("ana", "callBingo")["wins"] == [won]
    numbered = [[card >= 0 for card in row] for row in second]
    view = table.view("ana")
    assert (view["phase"], view["allMarks"]) == ("over", [[[False] * 9] * 3, numbered])
    assert view["ownWins"][2]["cells"] == numbered
    assert report(table, query="ana")["players"][0]["rounds"] == [{"round": 1, "missed": [], "wrong": []}]


@pytest.mark.parametrize("deck", ["75-ball", "90-ball"])
def test_bots_and_printed_boards_play_numbers(deck):
    table = Table(deck=deck, callSpeed=1000, pattern=["row"], places=2)
    table.host("addBots", count=1)
    printed = table.host("printCards", count=6)["cards"]
    if deck == "90-ball":
        assert {card for each in printed for row in each["card"] for card in row} == {-2, *range(90)}
    table.host("startGame")
    table.wait(table.room.control.deck.size * 1000 + 1000)
    assert table.host("checkCard", cardId="1-CCCCCC", card=printed[1]["card"])["wins"]
    table.host("awardCard", cardId=printed[0]["id"])
    assert [each.get("bot", False) for each in table.view()["winners"]] == [True, False]
    assert table.view()["phase"] == "over"


def test_a_change_of_deck_brings_its_own_board_and_prizes():
    table = Table(pattern=["x"], boardSize=3)

    def choose(deck):
        table.host("configureRoom", deck=deck)
        settings = table.view()["settings"]
        return settings["boardSize"], settings["pattern"], settings["stages"]

    assert choose("75-ball") == (5, ["x"], [])
    assert choose("90-ball") == (4, ["row"], [["row"], ["two_rows"], ["full"]])
    assert choose("loteria") == (4, ["row"], [])


CORNER = [[True, True, False], [True, False, False], [False, False, False]]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"deck": "90-ball", "boardSize": 4}, "board_is_fixed"),
        ({"deck": "75-ball", "boardSize": 4}, "board_is_fixed"),
        ({"deck": "90-ball", "pattern": ["x"]}, "ticket_patterns"),
        ({"deck": "90-ball", "stages": [["row"], ["drawn"]]}, "ticket_patterns"),
        ({"pattern": ["drawn"]}, "bad_drawing"),
        ({"drawnPattern": CORNER}, "bad_drawing"),
        ({"boardSize": 3, "pattern": ["drawn"], "drawnPattern": [[False] * 3] * 3}, "bad_drawing"),
        (
            {"boardSize": 5, "drawnPattern": [[row == col == 2 for col in range(5)] for row in range(5)]},
            "bad_drawing",
        ),
    ],
)
def test_settings_that_cannot_fit_are_refused_by_cause(settings, reason):
    assert Table().reason(HOST, "configureRoom", **settings) == reason


def test_a_drawn_pattern_wins_on_its_cells_and_gives_way_to_another_size():
    table = Table.playing("ana", deck="of9", pattern=["drawn"], drawnPattern=CORNER)
    assert table.view()["goal"]["drawn"] == CORNER
    table.call(9)
    table.mark("ana", [(0, 0), (0, 1), (0, 2), (1, 1), (2, 2)])
    assert table.refusal("ana", "callBingo") == "no_bingo"
    table.mark("ana", [(1, 0)])
    table.do("ana", "callBingo")
    assert table.events("gameOver")[0]["cells"] == CORNER
    table.host("configureRoom", deck="loteria", boardSize=4)
    assert table.view()["settings"]["pattern"] == ["row"]
