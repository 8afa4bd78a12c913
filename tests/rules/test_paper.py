"""Boards that the page printed with no room, and shows to one."""

import pytest

from tests.rules.table import HOST, Table

BOARD = [[4 * row + col for col in range(4)] for row in range(4)]
SHOWN = {"cardId": "12-KM7FXP", "card": BOARD}


def has_a_row(table):
    return any(set(row) <= set(table.view()["calledIcons"]) for row in BOARD)


def test_a_shown_board_wins_exactly_when_the_calls_complete_it_and_the_result_has_its_cards():
    table = Table.playing()
    while not has_a_row(table):
        assert table.host("checkCard", **SHOWN)["wins"] == []
        assert table.refusal(HOST, "awardCard", **SHOWN) == "no_bingo"
        table.call()
    assert table.host("checkCard", **SHOWN)["wins"]
    table.host("awardCard", **SHOWN)
    [result] = table.events("gameOver")
    assert (result["card"], result["winner"], result["winners"][0]["paper"]) == (BOARD, "12-KM7FXP", True)


def test_a_board_of_another_size_is_shown_but_does_not_play():
    table = Table.playing()
    table.call(53)
    small = {"cardId": "1-KM7FXP", "card": [row[:3] for row in BOARD[:3]]}
    checked = table.host("checkCard", **small)
    assert (checked["inPlay"], checked["wins"]) == (False, [])
    assert table.refusal(HOST, "awardCard", **small)


@pytest.mark.parametrize(
    "change",
    [
        {"card": [[0, 0, 0, 0], *BOARD[1:]]},
        {"card": [[-1, 1, 2, 3], *BOARD[1:]]},
        {"card": [[54, 1, 2, 3], *BOARD[1:]]},
        {"card": BOARD[:3]},
        {"cardId": HOST},
    ],
)
def test_what_is_no_board_of_the_deck_is_refused(change):
    table = Table.playing()
    table.call(53)
    assert table.refusal(HOST, "awardCard", **SHOWN | change)
    assert table.events("gameOver") == []


def test_places_stay_open_for_the_other_boards_on_paper():
    table = Table.playing(places=3)
    while not has_a_row(table):
        table.call()
    table.host("awardCard", **SHOWN)
    assert table.events("gameOver") == []


@pytest.mark.parametrize(("on_paper", "over"), [(0, True), (30, False)])
def test_the_only_phones_win_ends_a_round_of_three_places_unless_paper_plays(on_paper, over):
    table = Table.playing(places=3, paperBoards=on_paper).all_but_claimed(HOST)
    table.host("callBingo")
    assert bool(table.events("gameOver")) == over
