"""What is a player's stays theirs, and what the screens say stays true."""

import pytest

from iconix.game.state.actions import Actor, Adjust
from iconix.game.text.names import default
from iconix.protocol import commands
from iconix.protocol.shapes import DeckRef
from tests.rules.table import CODE, GRACE, HOST, Table, action


def own(table, who):
    view = table.view(who)
    return view["seat"]["name"], view["seat"].get("points", 0)


@pytest.mark.parametrize("generated", [False, True])
def test_a_freed_seat_comes_back_with_its_name_and_points_through_a_lock(generated):
    table = Table.playing("ana", generatedNames=generated)
    table.win("ana")
    before = own(table, "ana")
    table.drop("ana")
    table.wait(GRACE + 5000)
    for _ in range(3):
        table.host("restartGame")
    assert table.view()["count"] == 1
    table.join("namesake", name="ana")
    table.host("configureRoom", locked=True)
    # After an hour a connection has only its default name.
    table.act(Actor("ana", default("ana"), stamp=2), action("joinGame", lobbyCode=CODE))
    assert own(table, "ana") == before == (before[0], 1)


def test_a_seat_freed_in_the_lobby_keeps_its_generated_name():
    table = Table("ana", generatedNames=True)
    before = own(table, "ana")
    table.drop("ana")
    table.wait(GRACE)
    table.join("bea")
    table.join("ana")
    assert own(table, "ana") == before


def test_leaving_on_purpose_keeps_the_points_but_does_not_pass_a_lock():
    table = Table.playing("ana")
    table.win("ana")
    table.do("ana", "leaveGame")
    table.host("restartGame")
    table.host("configureRoom", locked=True)
    assert table.refusal("ana", "joinGame", lobbyCode=CODE) == "room_locked"
    table.host("configureRoom", locked=False)
    table.join("ana")
    assert own(table, "ana") == ("ana", 1)


@pytest.mark.parametrize("dealt_since", [False, True])
def test_undoing_a_kick_puts_the_seat_back_as_it_was(dealt_since):
    table = Table.playing("ana", places=2, generatedNames=True)
    table.win("ana")
    before = table.view("ana")
    table.host("kickPlayer", playerId="ana")
    table.host("configureRoom", locked=True)
    if dealt_since:
        table.host("restartGame")
    table.host("unbanPlayer", playerId="ana")
    table.reconnect("ana")
    after = table.view("ana")
    assert after["seat"] == before["seat"]
    assert dealt_since or (after["card"], after["marks"]) == (before["card"], before["marks"])


def test_watching_with_the_screen_key_does_not_lift_a_ban():
    table = Table("troll")
    table.host("kickPlayer", playerId="troll")
    for way_out in (lambda: table.do("troll", "leaveGame"), lambda: table.drop("troll")):
        table.do("troll", "watchGame", lobbyCode=CODE, screenKey=table.view()["screenKey"])
        assert table.refusal("troll", "joinGame", lobbyCode=CODE) == "banned"
        assert table.host("listPlayers", banned=True)["total"] == 1
        way_out()
        assert table.refusal("troll", "joinGame", lobbyCode=CODE) == "banned"
    table.host("unbanPlayer", playerId="troll")
    table.join("troll")


@pytest.mark.parametrize("cut_short_by", ["restartGame", "backToLobby"])
def test_a_window_that_is_cut_short_gives_no_points(cut_short_by):
    table = Table.playing("ana", "bea", "cruz", tieWindowMs=1000, places=2)
    table.win("ana")
    table.wait(1000)
    table.win("bea", "cruz")
    table.do("cruz", "leaveGame")
    table.host(cut_short_by)
    table.join("cruz")
    assert [(line["id"], line["points"]) for line in table.view()["scoreboard"]] == [("ana", 2)]


def test_a_result_keeps_its_deck_and_board():
    table = Table.playing("ana")
    table.win("ana")
    before = table.view("ana")
    table.host("configureRoom", deck="of9")
    after = table.view("ana")
    assert (after["deck"]["id"], after["roundDeck"]["id"], after["result"]["deck"]["id"]) == (
        "of9",
        "loteria",
        "loteria",
    )
    assert [after[name] for name in ("result", "card", "marks")] == [
        before[name] for name in ("result", "card", "marks")
    ]


def test_printed_cards_keep_their_deck_and_play_again_when_it_returns():
    table = Table(callSpeed=0)
    first = table.host("printCards", count=2)
    table.host("configureRoom", deck="classic")
    second = table.host("printCards", count=1)
    table.host("startGame")
    table.call(54)
    card_id = first["cards"][0]["id"]
    check = table.host("checkCard", cardId=card_id)
    assert (check["deck"]["id"], check["inPlay"], check["wins"]) == ("loteria", False, [])
    assert table.reason(HOST, "awardCard", cardId=card_id) == "other_deck"
    table.host("awardCard", cardId=second["cards"][0]["id"])
    table.host("configureRoom", deck="loteria")
    assert table.host("checkCard", cardId=second["cards"][0]["id"])["wins"]
    assert table.host("printCards", count=2) == first


def test_choosing_the_same_deck_takes_its_new_edition_between_rounds_only():
    table = Table.playing("ana")
    choose = Adjust(commands.Configure(deck="loteria"), DeckRef(id="loteria", version="new"))
    table.act(table.actor(HOST), choose)
    assert table.view()["deck"]["version"] == "loteria"
    table.win("ana")
    table.act(table.actor(HOST), choose)
    assert (
        table.events("roomConfigured")[-1]["deck"]
        == table.view()["deck"]
        == {"id": "loteria", "version": "new"}
    )


def test_ranks_agree_with_places_and_everyone_can_find_their_own():
    leaders = [f"leader {number}" for number in range(12)]
    table = Table.playing(*leaders, "ana", places=2, tieWindowMs=1000)
    for group in (leaders, ["ana"]):
        table.win(*group)
        table.wait(1000)
    view = table.view("ana")
    assert ({line["rank"] for line in view["scoreboard"]}, view["scorerCount"]) == ({1}, 13)
    assert view["score"]["rank"] == view["result"]["winners"][-1]["place"] == 2
    page = table.do("ana", "listScores", offset=12)
    assert page == {"total": 13, "scores": [view["score"]], "own": view["score"]}


def test_the_count_of_those_who_play_is_the_count_of_cards_after_a_handover():
    table = Table.playing("ana", "bea", hostPlays=False)
    for step in (("transferHost", {"playerId": "ana"}), ("restartGame", {}), ("pauseGame", {})):
        assert table.view()["playingCount"] == sum(
            bool(table.view(who)["card"]) for who in (HOST, "ana", "bea")
        )
        table.host(step[0], **step[1])


@pytest.mark.parametrize("event", ["kickPlayer", "hideName"])
def test_a_removed_or_hidden_winners_name_leaves_every_screen(event):
    table = Table.playing(tieWindowMs=1000)
    table.join("troll", name="Nasty")
    table.win("troll")
    table.host(event, playerId="troll")
    assert table.heard[-1][1:3] == (None, "state")
    assert "Nasty" not in repr(table.view())
    table.wait(1000)
    assert "Nasty" not in repr([table.view(), table.events("gameOver"), table.host("listWinners")])


def test_a_card_check_that_begins_in_a_tie_window_holds_the_calls_after_it():
    table = Table.playing("ana", callSpeed=1000, tieWindowMs=2000, places=2)
    table.win("ana")
    table.host("pauseGame", afterTie=True)
    table.wait(60_000)
    assert (len(table.events("placeWon")), table.view()["phase"], len(table.events("newIcon"))) == (
        1,
        "paused",
        53,
    )


@pytest.mark.parametrize(("printed", "hold"), [(True, False), (False, True)])
def test_with_calls_by_hand_the_host_ends_the_round(printed, hold):
    table = Table.playing()
    if printed:
        table.host("printCards", count=1)
    table.call(53)
    assert table.reason(HOST, "endRound") == "cards_left"
    table.host("callNext", hold=hold)
    table.wait(600_000)
    assert (table.view()["phase"], table.view()["nextCallInMs"]) == ("playing", None)
    for _ in range(2):
        table.host("endRound")
    assert table.events("allIconsCalled") == [{"round": 1}]


def test_a_returning_client_gets_its_own_name_whichever_form_of_it_it_sends():
    table = Table(generatedNames=True)
    for who in ("first", "second"):
        table.join(who, name="Ana")
    table.do("first", "leaveGame")
    for sent in ("Ana", table.view("second")["seat"]["name"]):
        table.drop("second")
        table.wait(GRACE)
        table.join("second", name=sent)
        assert table.room.member("second").name == "Ana (2)"
