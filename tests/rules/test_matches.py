"""A set number of rounds, in a room and at a public table."""

from itertools import pairwise

import pytest

from iconix.game.state.actions import OpenTable
from iconix.protocol.shapes import DeckRef
from tests.rules.table import HOST, Table
from tests.rules.test_saved import report


def points(standings):
    return [(each["id"], each["points"]) for each in standings]


def test_a_match_changes_its_pattern_and_ends_with_the_standings():
    table = Table.playing("ana", "bea", matchRounds=3, hostPlays=False)
    for winner in ("bea", "ana", "ana"):
        if table.view()["phase"] == "over":
            table.host("restartGame")
        table.win(winner)
    started = table.events("gameStarted")
    assert [each["match"] for each in started] == [{"round": n, "rounds": 3} for n in (1, 2, 3)]
    assert len({tuple(each["pattern"]) for each in started}) == 3
    assert points(table.events("matchUpdate")[0]["match"]["standings"]) == [("bea", 1), ("ana", 0)]
    assert [event for _, _, event, _ in table.heard[-3:]] == ["gameOver", "roundRevealed", "matchOver"]
    (over,) = table.events("matchOver")
    assert points(over["standings"]) == [("ana", 2), ("bea", 1)]
    assert table.view("bea")["match"] == {"round": 3, "rounds": 3} | over


def test_the_next_match_starts_from_nothing_but_the_report_and_claim_codes_go_on():
    table = Table.playing("ana", "bea", matchRounds=2, hostPlays=False)
    for winner in ("ana", "ana", "bea"):
        table.win(winner)
        table.host("restartGame")
    view = table.view("ana")
    assert (view["match"], points(view["scoreboard"])) == ({"round": 2, "rounds": 2}, [("bea", 1)])
    assert view["claimCode"]
    assert points(report(table)["players"]) == [("ana", 2), ("bea", 1)]


def test_a_round_that_is_cut_short_is_played_again_and_the_lobby_does_not_end_a_match():
    table = Table.playing("ana", matchRounds=2)
    table.win("ana")
    for _ in range(2):
        table.host("restartGame")
    table.host("backToLobby")
    table.host("startGame", force=True)
    assert table.view()["match"]["round"] == 2
    assert table.reason(HOST, "configureRoom", matchRounds=3) == "between_rounds"


def test_single_rounds_make_no_match():
    table = Table.playing("ana")
    table.win("ana")
    assert ("match" in table.view(), table.events("matchOver")) == (False, [])


@pytest.mark.parametrize("seed", range(3))
def test_a_public_table_plays_matches_and_whoever_sits_down_hears_a_call_in_ten_seconds(seed):
    opening = OpenTable(DeckRef(id="loteria", version="loteria"), "https://bingo.example/")
    table, sat = Table(opening=opening, seed=seed), []
    for number in range(500):
        table.do(f"guest {number}", "quickPlay")
        sat.append(table.now)
        table.do(f"guest {number}", "leaveGame")
        table.wait(1370)
    table.wait(600_000)
    calls = table.times("newIcon")
    assert max(min(call for call in calls if call >= at) - at for at in sat) <= 10_000
    assert len(table.events("matchOver")) > 2
    # With no newcomer, the podium has its time.
    assert max(after - before for before, after in pairwise(calls)) > 15_000


def test_a_champion_who_goes_home_stays_on_the_podium_and_one_who_is_removed_does_not():
    table = Table.playing("ana", "bea", "eva", matchRounds=3, hostPlays=False)
    for winner in ("ana", "ana"):
        table.win(winner)
        table.host("restartGame")
    for leaver in ("ana", "eva"):
        table.do(leaver, "leaveGame")
    table.win("bea")
    (over,) = table.events("matchOver")
    assert points(over["standings"]) == [("ana", 2), ("bea", 1)]
    table.host("kickPlayer", playerId="bea")
    assert points(table.view()["match"]["standings"]) == [("ana", 2)]


@pytest.mark.parametrize("event", ["hideName", "kickPlayer"])
def test_a_name_that_is_taken_off_the_screens_leaves_the_podium_too(event):
    table = Table.playing("ana", "bea", matchRounds=2, hostPlays=False)
    table.do("ana", "setName", name="Zenobia")
    table.win("ana")
    table.host("restartGame")
    table.win("bea")
    redraws = len(table.told(None, "state"))
    table.host(event, playerId="ana")
    assert len(table.told(None, "state")) == redraws + 1
    assert "Zenobia" not in str(table.view("bea"))
