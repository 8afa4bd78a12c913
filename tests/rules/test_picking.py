"""Calls that are picked, and taken back."""

import pytest

from tests.rules.table import CODE, HOST, Table
from tests.rules.test_saved import report

DAY = 24 * 3_600_000


def picking(*guests, **settings):
    table = Table.playing(*guests, callOrder="picked", callSpeed=1000, **settings)
    key = table.host("inviteModerators")["moderatorKey"]
    table.do("mod", "watchGame", lobbyCode=CODE, moderatorKey=key)
    return table


def win_with(table, who, row=0):
    cards = table.view(who)["card"][row]
    for card in cards:
        table.host("callNext", icon=card)
    table.mark(who, [(row, col) for col in range(4)])
    table.do(who, "callBingo")
    return cards


def test_only_what_is_picked_is_called_once_and_nothing_is_timed():
    table = picking("ana")
    for who, card in [(HOST, 7), ("mod", 7), ("mod", 53), (HOST, 0)]:
        table.do(who, "callNext", icon=card)
    table.wait(DAY)
    assert [(call["number"], call["icon"]) for call in table.events("newIcon")] == [(1, 7), (2, 53), (3, 0)]
    assert table.reason("ana", "callNext", icon=1) == "not_host"
    assert table.reason(HOST, "callNext") == "pick_a_card"
    assert table.reason(HOST, "callNext", icon=54) == "bad_field"
    table.host("endRound")
    proof = table.view()["proof"]
    assert (proof["picked"], proof["order"]) == (True, [])


@pytest.mark.parametrize("event", ["callNext", "takeBackCall"])
def test_shuffled_calls_can_be_neither_picked_nor_taken_back(event):
    table = Table.playing()
    table.call()
    assert table.reason(HOST, event, icon=table.view()["calledIcons"][0]) == "calls_shuffled"


def test_a_slip_is_taken_back_everywhere_and_marks_stay():
    table = picking("ana")
    row = table.view("ana")["card"][0]
    for card in row[:3]:
        table.host("callNext", icon=card)
    table.mark("ana", [(0, col) for col in range(4)])
    table.do("ana", "showProgress")
    assert table.view()["oneAway"] == 1
    for _ in range(2):
        table.do("mod", "takeBackCall", icon=row[1])
    table.host("callNext", icon=row[3])
    view = table.view("ana")
    assert table.events("callTakenBack") == [{"round": 1, "icon": row[1]}]
    assert (view["calledIcons"], view["marks"][0]) == ([row[0], row[2], row[3]], [True] * 4)
    assert ("oneAway" in view, table.events("newIcon")[-1]["number"]) == (False, 3)
    assert table.reason("ana", "callBingo") == "not_called"
    assert report(table, query="ana")["players"][0]["rounds"][0]["wrong"] == [row[1]]


@pytest.mark.parametrize("settings", [{}, {"places": 2}, {"tieWindowMs": 5000}, {"matchRounds": 2}])
def test_the_host_is_told_before_a_win_goes_with_its_call(settings):
    table = picking("ana", "bea", **settings)
    slip = win_with(table, "ana")[2]
    assert table.reason("mod", "takeBackCall", icon=slip, withWins=True) == "host_takes_back"
    assert table.reason(HOST, "takeBackCall", icon=slip) == "win_rests_on_call"
    table.host("takeBackCall", icon=slip, withWins=True)
    view = table.view("ana")
    assert (view["phase"], view["winners"], view["scoreboard"], view["tie"]) == ("playing", [], [], None)
    assert view.get("match", {"round": 1})["round"] == 1
    table.host("callNext", icon=slip)
    assert table.do("ana", "callBingo")["place"] == 1


def test_a_win_that_has_another_line_stands_without_the_lost_one():
    table = picking("ana")
    rows = table.view("ana")["card"]
    for card in rows[1]:
        table.host("callNext", icon=card)
    table.mark("ana")
    win_with(table, "ana")
    table.do("mod", "takeBackCall", icon=rows[0][0])
    view = table.view()
    assert (view["phase"], view["result"]["wins"], view["scoreboard"][0]["points"]) == ("over", ["Row 2"], 1)


def test_later_prizes_are_played_for_again_and_bots_claim_only_what_is_called():
    table = picking("ana", places=3)
    slip = win_with(table, "ana")[0]
    table.host("addBots", count=1)
    for card in range(54):
        table.host("callNext", icon=card)
    table.wait(10_000)
    assert [each.get("bot", False) for each in table.view()["winners"]] == [False, True]
    table.host("takeBackCall", icon=slip, withWins=True)
    assert table.view()["scoreboard"] == []
    table.wait(10_000)
    assert [(each["bot"], each["place"]) for each in table.view()["winners"]] == [(True, 1)]


def test_a_saved_round_lasts_for_days_and_a_latecomer_catches_up():
    table = picking("ana")
    key = table.host("saveRoom")["hostKey"]
    table.host("callNext", icon=5)
    table.mark("ana", [(1, 1)])
    before = table.view("ana")
    for who in (HOST, "ana"):
        table.drop(who)
    table.wait(3_600_000)
    table.do("mod", "callNext", icon=6)
    table.wait(3 * DAY)
    assert table.view()["asleep"]
    table.do("laptop", "openRoom", hostKey=key)
    for who in ("ana", "late"):
        table.join(who)
    after = table.view("ana")
    assert (after["phase"], after["card"], after["marks"]) == ("playing", before["card"], before["marks"])
    assert table.view("late")["calledIcons"] == [5, 6]


def test_the_hosts_board_is_shown_only_when_chosen():
    table = picking()
    assert "hostCard" not in table.view("mod")
    table.host("configureRoom", showsHostBoard=True)
    assert table.view("mod")["hostCard"] == table.view()["card"]
    table.host("restartGame")
    assert table.events("gameStarted")[-1]["hostCard"] == table.view()["card"]
