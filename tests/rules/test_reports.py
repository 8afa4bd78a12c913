"""A report is true of those who left, of open clues, and of single rounds."""

import pytest

from iconix.game.hosting import reports
from iconix.game.state.actions import NOBODY, KeepCounts
from iconix.protocol.commands import GetReport
from tests.rules.table import HOST, Table
from tests.rules.test_saved import report


def cards_of(table, who):
    return {card for row in table.view(who)["card"] for card in row}


@pytest.mark.parametrize("way", ["left", "removed", "came back late"])
def test_a_pupil_who_marked_nothing_and_went_has_missed_every_call(way):
    table = Table.playing("ana", "bea", hostPlays=False)
    table.call(30)
    missed = sorted(cards_of(table, "ana") & set(table.view()["calledIcons"]))
    if way == "removed":
        table.host("kickPlayer", playerId="ana")
    else:
        table.do("ana", "leaveGame")
    if way == "came back late":
        table.wait(1000)
        table.join("ana")
    table.host("restartGame")
    ana = report(table, query="ana", ofRound=1)["players"][0]
    assert ana["rounds"] == [{"round": 1, "missed": missed, "wrong": []}]
    assert report(table)["rounds"][0]["playerCount"] == 2
    kept = reports.for_keeping(reports.collect(table.room, table.now))
    assert [entrant.id for entrant in kept.entrants] == ["ana", "bea"]


def test_a_clue_that_was_never_revealed_is_neither_missed_nor_wrong():
    table = Table.playing("ana", "bea", callBy="clue", deck="of16", hostPlays=False)
    table.call()
    asked = table.view()["clue"]["icon"]
    cell = [card for row in table.view("ana")["card"] for card in row].index(asked)
    table.mark("ana", [divmod(cell, 4)])
    for _ in range(2):
        mistakes = [player["rounds"][0] for player in report(table, ofRound=1)["players"]]
        assert mistakes == [{"round": 1, "missed": [], "wrong": []}] * 2
        table.host("restartGame")


def test_one_rounds_players_have_that_rounds_points():
    table = Table.playing("ana", "bea", places=2, hostPlays=False)
    table.win("ana", "bea")
    table.host("configureRoom", places=1)
    table.host("restartGame")
    table.win("bea")
    table.host("configureRoom", places=5)

    def scores(**fields):
        return [(each["id"], each["points"], each["rank"]) for each in report(table, **fields)["players"]]

    assert scores(ofRound=1) == [("ana", 2, 1), ("bea", 1, 2)]
    assert scores(ofRound=2) == [("bea", 1, 1), ("ana", 0, 2)]
    assert scores() == [("ana", 2, 1), ("bea", 2, 1)]


def test_those_removed_in_an_earlier_session_can_be_told_apart():
    table = Table.playing("ana", "bea", generatedNames=True)
    for who in ("ana", "bea"):
        table.do(HOST, "kickPlayer", playerId=who)
    table.host("newSession")
    assert len({player["name"] for player in table.host("listPlayers", banned=True)["players"]}) == 2


def test_cards_that_were_counted_ahead_give_the_same_report_and_only_to_their_own_round():
    table = Table("ana", "bea", callSpeed=0)
    for deal in ("startGame", "restartGame", "restartGame"):
        table.host(deal, **({"force": True} if deal == "startGame" else {}))
        table.call(20)
        table.mark("ana", [(0, 0), (1, 2), (3, 3)])
        table.wait(1000)

    def cards():
        return reports.page(reports.collect(table.room, 0), GetReport(part="cards")).cards

    before, report = cards(), reports.collect(table.room, 0)
    first, second, _ = report.rounds
    table.act(NOBODY, KeepCounts(1, first.ended_at, reports.count_cards(report, first)))
    table.act(NOBODY, KeepCounts(2, second.ended_at + 1, ((9, 9, 9),) * 54))

    assert [bool(played.counts) for played in reports.collect(table.room, 0).rounds] == [True, False, False]
    assert cards() == before != []
