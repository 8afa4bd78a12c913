"""Saved games, their sessions, and their reports."""

import msgspec
import pytest

from iconix.game.hosting import reports, saved
from iconix.game.queries import history, permissions
from iconix.game.state.actions import NOBODY, EndSession
from iconix.protocol import commands
from tests.rules.table import CELLS, CODE, GRACE, HOST, Table, plain

DAY = 86_400_000


def report(table, **fields):
    """Through the form in which it is stored."""
    table.host("getReport", **fields)
    whole = reports.collect(table.room, table.now)
    is_owner = permissions.is_owner(table.room, table.room.control.host)
    stored = msgspec.json.encode(whole if is_owner else reports.for_heir(whole))
    return plain(
        reports.page(
            msgspec.json.decode(stored, type=reports.SessionReport),
            msgspec.convert(fields, commands.GetReport),
        )
    )


def test_a_saved_game_sleeps_with_no_timer_and_opens_on_another_device_as_it_was():
    table = Table.playing("ana", callSpeed=1000, hostPlays=False, deck="classic")
    key = table.host("saveRoom", title=" Verbs\u202e ", startsAt=5 * DAY)["hostKey"]
    paper, before = table.host("printCards", count=2), table.view()
    table.drop("ana")
    table.drop(HOST)
    table.wait(GRACE)
    assert (table.timers, table.events("gameEnded"), saved.code_in(key)) == ({}, [], CODE)
    assert key.partition("-")[2] not in repr([table.room.get(field) for field in table.room.revisions])
    table.wait(DAY)
    table.join("early")
    waiting = table.view("early")
    assert (waiting["asleep"], waiting["players"], waiting["hostAwayMs"]) == (True, [], None)
    assert (waiting["saved"]["title"], waiting["saved"]["startsAt"]) == ("Verbs", 5 * DAY)
    assert table.do("laptop", "openRoom", hostKey=key) == {"lobbyCode": CODE}
    after = table.view("laptop")
    assert (after["isHost"], after["phase"], "asleep" in after) == (True, "lobby", False)
    assert all(after[name] == before[name] for name in ("shareUrl", "screenKey", "settings", "deck"))
    assert (table.host("printCards", count=2), table.heard[-1][1:3]) == (paper, (None, "state"))


def test_a_host_who_is_back_soon_finds_the_round_paused_where_it_was():
    table = Table.playing("ana", callSpeed=30000)
    table.host("saveRoom")
    table.mark("ana", [(0, 0)])
    table.drop(HOST)
    table.wait(10 * GRACE)
    assert table.reason("ana", "markNumber", row=1, col=1) == "asleep"
    table.reconnect(HOST)
    assert (table.view()["phase"], table.view("ana")["marks"][0][0]) == ("paused", True)


def test_a_host_who_left_on_purpose_needs_the_key():
    table = Table()
    table.host("saveRoom")
    table.host("leaveGame")
    table.join(HOST)
    assert (table.view()["isHost"], table.view()["asleep"]) == (False, True)


def test_saving_again_keeps_the_first_key_and_replacing_ends_them_all():
    table = Table()
    keys = [table.host("saveRoom")["hostKey"] for _ in range(8)]
    for key in (keys[0], keys[-1]):
        table.do(HOST, "openRoom", hostKey=key)
    assert len(table.room.control.saved.keys) == 5
    new = table.host("replaceHostKey")["hostKey"]
    for key in (keys[0], keys[-1], new[:-1], CODE, "é"):
        assert table.reason("stranger", "openRoom", hostKey=key) == "bad_host_key"
    table.do("phone", "openRoom", hostKey=new)
    table.host("deleteRoom")
    assert table.events("gameEnded")[0]["reason"] == "deleted"
    assert table.reason("phone", "openRoom", hostKey=new) == "bad_host_key"


@pytest.mark.parametrize(
    "event",
    ["saveRoom", "describeRoom", "replaceHostKey", "deleteRoom", "listReports", "deleteReport", "getReport"],
)
def test_a_handover_does_not_give_the_saved_game_away(event):
    table = Table("ana")
    table.host("saveRoom")
    table.host("transferHost", playerId="ana")
    assert table.reason("ana", event, session=7) == "not_owner"
    table.do("ana", "getReport")


def test_a_new_session_is_fresh_but_for_its_link_paper_bans_and_early_arrivals():
    table = Table.playing("ana", "troll", "gone")
    paper = table.host("printCards", count=1)
    table.host("kickPlayer", playerId="troll")
    table.do("gone", "leaveGame")
    table.win(HOST)
    first_card = table.view()["card"]
    table.wait(1000)
    table.join("early")
    table.host("configureRoom", locked=True)
    for _ in range(2):
        table.host("newSession", session=1)
    view = table.view()
    assert (view["phase"], view["round"], view["scoreboard"], table.room.control.session) == (
        "lobby",
        0,
        [],
        2,
    )
    assert [player["id"] for player in view["players"]] == [HOST, "early"]
    assert [ended["reason"] for ended in table.told("ana", "gameEnded")] == ["new_session"]
    assert table.refusal("troll", "joinGame", lobbyCode=CODE) == "banned"
    table.join("ana")
    table.host("startGame", force=True)
    assert not any(map(any, table.view()["marks"]))
    assert (table.view()["card"] != first_card, table.host("printCards", count=1)) == (True, paper)
    assert [each["round"] for each in report(table)["rounds"]] == [1]
    assert table.room.roster.known == len(list(table.room.members())) == 4


def test_any_room_can_go_back_to_its_lobby_with_its_points_and_stay_format_1():
    table = Table.playing("ana")
    table.win("ana")
    table.host("backToLobby")
    view = table.view("ana")
    assert (view["phase"], view["card"], view["result"], view["calledIcons"]) == ("lobby", None, None, [])
    table.host("startGame", force=True)
    assert (table.view()["round"], table.view("ana")["score"]["points"]) == (
        2,
        1,
    )


def test_a_report_says_who_missed_and_who_wrongly_marked_what_in_each_round():
    table = Table.playing("ana", "bea", hostPlays=False, generatedNames=True)
    expected = {"ana": [], "bea": []}
    for number, marked in enumerate([CELLS[:9], CELLS[5:], CELLS[::3]], 1):
        table.call(20 + number)
        table.mark("ana", marked)
        for who, cells in (("ana", marked), ("bea", [])):
            view = table.view(who)
            beans, called = {view["card"][row][col] for row, col in cells}, set(view["calledIcons"])
            on_card = {icon for row in view["card"] for icon in row}
            expected[who].append(
                {"round": number, "missed": sorted(on_card & called - beans), "wrong": sorted(beans - called)}
            )
        if number < 3:
            table.host("restartGame")
    table.do("ana", "leaveGame")
    table.wait(1)
    table.join("too late")
    players = report(table)["players"]
    assert {player["typedName"]: player["rounds"] for player in players} == expected | {"too late": []}
    assert players[1]["name"] == table.view("bea")["seat"]["name"] != "bea"
    assert report(table, ofRound=2, query="ANA")["players"][0]["rounds"] == expected["ana"][1:2]
    cards = report(table, part="cards")["cards"]
    mistakes = [
        icon for rounds in expected.values() for each in rounds for icon in each["missed"] + each["wrong"]
    ]
    assert [card["missed"] + card["wrong"] for card in cards] == sorted(
        map(mistakes.count, set(mistakes)), reverse=True
    )


def test_every_winner_is_in_the_report_and_a_claim_code_finds_its_own():
    crowd = [f"p{number}" for number in range(70)]
    table = Table.playing(*crowd, tieWindowMs=1000, generatedNames=True)
    for winners in (crowd, ["p69"]):
        table.win(*winners)
        table.wait(1000)
        table.host("restartGame")
    codes = [told["win"]["claimCode"] for who in crowd for told in table.told(who, "youWon")]
    assert (len(set(codes)), report(table, part="winners")["total"]) == (70, 71)
    found = report(table, part="winners", query=table.view("p69")["claimCode"].lower())["winners"]
    assert [(win["typedName"], win["round"]) for win in found] == [("p69", 1), ("p69", 2)]
    assert [player["id"] for player in report(table, query=codes[-1])["players"]] == ["p69"]
    public = [table.view("p1"), [heard for heard in table.heard if heard[1] is None]]
    assert codes[-1] not in repr(public)
    page = report(table, limit=2)
    assert (page["total"], [(p["points"], p["rank"]) for p in page["players"]]) == (71, [(2, 1), (1, 2)])


def test_a_room_keeps_its_last_fifty_rounds():
    table = Table.playing()
    for _ in range(60):
        table.mark(HOST, [(0, 0)])
        table.host("restartGame")
    rounds = report(table)["players"][0]["rounds"]
    assert [(each["round"], len(each["wrong"])) for each in rounds] == [
        *((n, 1) for n in range(11, 61)),
        (61, 0),
    ]


def test_the_decks_of_a_sessions_earlier_rounds_stay_in_use():
    table = Table.playing()
    table.host("backToLobby")
    table.host("configureRoom", deck="classic")
    assert {deck.id for deck in history.decks_in_use(table.room)} == {"loteria", "classic"}


def test_the_store_can_end_the_session_of_a_sleeping_game_only():
    table = Table.playing("ana", "bea")
    table.host("saveRoom")
    table.host("configureRoom", locked=True)
    table.act(NOBODY, EndSession())
    assert table.view()["phase"] == "playing"
    for who in ("ana", HOST):
        table.drop(who)
    table.wait(GRACE)
    table.act(NOBODY, EndSession())
    view = table.view()
    assert (view["asleep"], view["round"], view["saved"]["session"], view["settings"]["locked"]) == (
        True,
        0,
        2,
        True,
    )
    assert (table.room.roster.known, view["seat"]["connected"], table.timers) == (1, False, {})
    table.reconnect(HOST)
    assert "asleep" not in table.view()


def test_a_sessions_report_has_nobody_of_the_class_before_or_the_class_after():
    table = Table.playing("ana", "troll")
    table.host("kickPlayer", playerId="troll")
    table.win(HOST)
    table.wait(1000)
    table.join("early")

    kept = reports.for_keeping(reports.collect(table.room, table.now))
    table.host("newSession")

    assert [entrant.id for entrant in kept.entrants] == [HOST, "ana", "troll"]
    assert [player["id"] for player in report(table)["players"]] == [HOST, "early"]
    assert table.room.member("troll").name != "troll"
    assert table.refusal("troll", "joinGame", lobbyCode=CODE) == "banned"


def test_neither_the_report_nor_a_losing_check_of_a_printed_card_gives_an_open_clue_away():
    table = Table.playing("ana", callBy="clue", pattern=["full"])
    printed = table.host("printCards", count=40)["cards"]
    table.host("callNext")
    icon = table.view()["clue"]["icon"]
    holder = next(each["id"] for each in printed if any(icon in row for row in each["card"]))

    def shown():
        ticks = sum(map(sum, table.host("checkCard", cardId=holder)["called"]))
        return ticks, report(table)["rounds"][0]["calls"]

    assert shown() == (0, 0)
    table.host("showAnswer")
    assert shown() == (1, 1)
