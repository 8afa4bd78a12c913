"""Clues, stages, the door, and moderators."""

import pytest

from iconix.game.state.actions import Actor
from iconix.game.text.names import default
from iconix.game.views import people
from iconix.protocol.refusals import Refusal
from tests.rules.table import CODE, HOST, Table, action
from tests.support.commands import FIELDS, HOST_ONLY, MODERATORS_TOO


def test_a_clue_is_answered_after_its_time_and_until_then_is_in_no_list_of_calls():
    table = Table.playing("ana", callBy="clue", answerAfterMs=4000, callSpeed=3000)
    start = table.now
    table.wait(3000)
    [clue] = table.events("clueCalled")
    assert table.view("ana")["clue"] == {"number": 1, "icon": clue["icon"]}
    assert table.view("ana")["calledIcons"] == table.host("reviewCards")["calledIcons"] == []
    table.host("resumeGame")
    table.wait(11_000)
    assert [time - start for time in table.times("newIcon")] == [7000, 14_000]
    assert table.events("newIcon")[0]["icon"] == clue["icon"]


def test_an_answer_on_a_tap_waits_for_it_and_is_safe_to_repeat():
    table = Table.playing(callBy="picture", callSpeed=1000)
    table.wait(60_000)
    assert (len(table.events("clueCalled")), table.events("newIcon")) == (1, [])
    table.host("showAnswer", number=1)
    table.wait(1000)
    table.host("showAnswer", number=1)
    assert (len(table.events("clueCalled")), len(table.events("newIcon"))) == (2, 1)


def test_a_card_that_was_guessed_from_its_clue_wins_and_shows_the_answer():
    table = Table.playing(callBy="clue", pattern=["full"], deck="of9")
    table.call(9)
    table.mark(HOST)
    table.host("callBingo")
    assert [event for _, to, event, _ in table.heard if to is None][-3:] == [
        "newIcon",
        "gameOver",
        "roundRevealed",
    ]


def test_stages_keep_cards_and_beans_and_one_player_may_win_several():
    table = Table.playing("ana", "bea", stages=[["row"], ["corners"], ["full"]])
    card = table.view("ana")["card"]
    table.call(54)
    table.mark("ana", [(0, col) for col in range(4)])
    first = table.do("ana", "callBingo", stage=1)
    assert table.do("ana", "callBingo", stage=1) == first
    assert table.reason("ana", "callBingo", stage=2) == "no_pattern"
    table.mark("ana", [(3, 0), (3, 3)])
    assert table.do("ana", "callBingo") == {"wins": ["Four Corners"], "place": 1, "stage": 2}
    assert (table.view("ana")["card"], table.view()["goal"]) == (
        card,
        {"stage": 3, "stages": 3, "pattern": ["full"]},
    )
    assert [won["goal"]["pattern"] for won in table.events("placeWon")] == [["corners"], ["full"]]
    table.mark("bea")
    table.do("bea", "callBingo")
    [result] = table.events("gameOver")
    assert [(w["id"], w.get("stage", 1)) for w in result["winners"]] == [("ana", 1), ("ana", 2), ("bea", 3)]
    last = {"winnerId": "bea", "card": table.view("bea")["card"], "cells": [[True] * 4] * 4}
    assert (result["card"], result["lastPrize"], table.view()["result"]["lastPrize"]) == (card, last, last)


def test_a_required_name_must_be_typed():
    table = Table(requireName=True, filterNames=True)
    nameless = Actor("ana", default("ana"))
    for fields, reason in [({}, "name_required"), ({"name": "puta"}, "name_rude")]:
        with pytest.raises(Refusal) as caught:
            table.act(nameless, action("joinGame", lobbyCode=CODE, **fields))
        assert caught.value.reason == reason
    table.act(nameless, action("joinGame", lobbyCode=CODE, name="Ana"))


def test_one_browser_gets_one_seat_and_one_card_and_shares_a_ban():
    table = Table.playing()
    table.join("tab", browser="firefox")
    table.host("configureRoom", oneSeat=True)
    second = {"lobbyCode": CODE, "browser": "firefox"}
    assert table.refusal("other tab", "joinGame", lobbyCode=CODE) == "bad_request"
    table.do("tab", "leaveGame")
    assert table.reason("other tab", "joinGame", **second) == "one_seat"
    table.join("tab", browser="firefox")
    table.join("friend", browser="chromium")
    table.host("kickPlayer", playerId="tab")
    assert table.reason("other tab", "joinGame", **second) == "banned"
    assert "firefox" not in repr(list(table.room.members()))


@pytest.mark.parametrize("way_in", ["joinGame", "watchGame"])
def test_a_moderator_keeps_order_and_nothing_else_until_the_link_is_withdrawn(way_in):
    table = Table.playing("ana")
    table.host("configureRoom", locked=True)
    key = table.host("inviteModerators")["moderatorKey"]
    table.do("mod", way_in, lobbyCode=CODE, moderatorKey=key)
    assert (table.view("mod")["isModerator"], people.runs_the_room(table.room, "mod")) == (True, True)
    assert key not in repr(table.view("mod")) and table.view()["moderatorKey"] == key
    for event in sorted(MODERATORS_TOO - {"takeBackCall"}):
        table.do("mod", event, playerId="ana")
    assert table.reason("mod", "takeBackCall", icon=0) == "not_host", "Only where calls are picked."
    table.do("mod", "configureRoom", locked=False)
    for event in set(HOST_ONLY) - MODERATORS_TOO:
        assert table.refusal("mod", event, locked=True, hints=True, **FIELDS) == "not_host", event
    assert table.refusal("mod", "kickPlayer", playerId=HOST) == "not_host"
    table.host("withdrawModerators")
    assert table.told("mod", "state") and "isModerator" not in table.view("mod")
    table.refusal("mod", "kickPlayer", playerId="ana")
    table.host("inviteModerators")
    assert table.reason("mod", way_in, lobbyCode=CODE, moderatorKey=key) == "bad_moderator_key"


def test_a_hidden_name_stays_hidden_through_renaming_and_rejoining_until_it_is_shown():
    table = Table("ana")
    table.host("hideName", playerId="ana")
    hidden = table.view("ana")["seat"]["name"]
    assert table.do("ana", "setName", name="Worse")["name"] == hidden != "ana"
    table.do("ana", "leaveGame")
    table.join("ana", name="Worse")
    assert table.view()["players"][1]["nameHidden"] and "Worse" not in repr(table.view())
    table.host("hideName", playerId="ana", hidden=False)
    assert table.view()["players"][1]["name"] == "Worse"
