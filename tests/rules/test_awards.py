"""Printed boards: a tie does not depend on how fast the host types, and a wrong award can be undone."""

import pytest

from tests.rules.table import Table


def two_full_boards(**settings):
    table = Table.playing("ana", **settings)
    ids = [board["id"] for board in table.host("printCards", count=3)["cards"]]
    table.call(50)
    return table, ids


def places(table):
    return [(each["id"], each.get("stage", 1), each["place"]) for each in table.view()["winners"]]


@pytest.mark.parametrize("settings", [{}, {"places": 3}, {"stages": [["row"], ["full"]]}])
def test_a_printed_board_ties_until_the_next_call(settings):
    table, (first, second, _) = two_full_boards(tieWindowMs=5000, **settings)
    table.host("awardCard", cardId=first)
    table.wait(60_000)
    assert table.host("checkCard", cardId=second)["wins"]
    assert table.host("awardCard", cardId=second)["place"] == 1
    assert places(table) == [(first, 1, 1), (second, 1, 1)]


def test_after_another_call_a_printed_board_takes_the_next_place():
    table, (first, second, _) = two_full_boards(tieWindowMs=5000, places=3)
    table.host("awardCard", cardId=first)
    table.wait(5000)
    table.call()
    assert table.host("awardCard", cardId=second)["place"] == 2


@pytest.mark.parametrize(
    "settings", [{}, {"places": 3}, {"stages": [["row"], ["full"]]}, {"tieWindowMs": 5000}]
)
def test_an_award_that_is_undone_leaves_its_prize_to_be_won(settings):
    table, (wrong, *_) = two_full_boards(callSpeed=1000, **settings)
    called = table.view()["calledIcons"]
    table.host("awardCard", cardId=wrong)
    for _ in range(2):
        table.host("undoAward", cardId=wrong)
    view = table.view()
    assert (view["phase"], view["winners"], view["tie"], view["calledIcons"]) == ("paused", [], None, called)
    table.mark("ana")
    assert table.do("ana", "callBingo")["place"] == 1
    table.wait(5000)
    assert places(table) == [("ana", 1, 1)]


def test_a_round_that_goes_on_after_its_order_was_revealed_has_a_new_order_and_seal():
    table = Table.playing(deck="of200")
    wrong = table.host("printCards", count=1)["cards"][0]["id"]
    while not table.host("checkCard", cardId=wrong)["wins"]:
        table.call()
    table.host("awardCard", cardId=wrong)
    revealed, made = table.view()["proof"], len(table.view()["calledIcons"])
    table.host("undoAward", cardId=wrong)
    assert table.view()["commitment"] != revealed["commitment"]
    table.call(200 - made)
    order = table.view()["calledIcons"]
    assert (order[:made], sorted(order)) == (revealed["order"][:made], list(range(200)))
    assert order != revealed["order"]


def test_undoing_one_of_a_tie_leaves_the_other_the_winner():
    table, (first, second, _) = two_full_boards(tieWindowMs=5000)
    for board in (first, second):
        table.host("awardCard", cardId=board)
    table.wait(5000)
    table.host("undoAward", cardId=first)
    assert (table.view()["phase"], places(table)) == ("over", [(second, 1, 1)])


def test_an_award_stands_once_a_later_prize_is_won():
    table, (first, second, _) = two_full_boards(places=3)
    for board in (first, second):
        table.host("awardCard", cardId=board)
    assert table.reason("host", "undoAward", cardId=first) == "later_prize"
    for board in (second, first):
        table.host("undoAward", cardId=board)
    assert places(table) == []
