"""A name goes only where its owner sent it, and nobody is renamed without being told."""

import pytest

from tests.rules.table import CELLS, CODE, HOST, Table
from tests.rules.test_saved import report

AT_THE_DOOR = {"generatedNames": True, "requireName": True, "name": "Teacher"}


def test_generated_names_avatars_and_bots_say_nothing_of_the_code():
    def seen(seed):
        table = Table(seed=seed, generatedNames=True)
        table.host("addBots", count=1)
        host, bot = table.view()["players"]
        return host["name"], host["avatar"], bot["name"]

    # Every table has the same code.
    for values in zip(*map(seen, range(40)), strict=True):
        assert len(set(values)) > 10


@pytest.mark.parametrize("saved", [False, True])
def test_a_handover_gives_no_typed_name_and_no_pupils_mistakes(saved):
    table = Table.playing("Ana Ruiz", "heir", **AT_THE_DOOR)
    if saved:
        table.host("saveRoom")
    table.win("Ana Ruiz")
    table.host("transferHost", playerId="heir")
    players, winners = report(table)["players"], report(table, part="winners")["winners"]
    assert [each["typedName"] for each in players + winners] == [None] * 4
    assert [each["rounds"] for each in players] == [[]] * 3
    assert winners[0]["claimCode"] == table.view("Ana Ruiz")["claimCode"]
    assert report(table, query="Ruiz")["total"] == 0
    assert table.reason("heir", "configureRoom", generatedNames=False) == "not_owner"
    assert table.reason("heir", "saveRoom") == "not_owner"
    table.host("transferHost", playerId="Ana Ruiz")
    assert report(table, query="heir")["total"] == 0
    table.host("transferHost", playerId=HOST)
    assert report(table, query="Ruiz")["players"][0]["typedName"] == "Ana Ruiz"


def test_an_heir_may_save_a_room_that_hides_no_name():
    table = Table("heir")
    table.host("transferHost", playerId="heir")
    table.host("saveRoom")
    assert table.view("heir")["saved"]["isOwner"]


def test_a_name_given_for_the_report_stays_off_the_screens_when_typed_names_come_back():
    table = Table.playing("ana", **AT_THE_DOOR)
    table.do("ana", "setName", name="Ana Ruiz")
    table.win("ana")
    table.host("configureRoom", generatedNames=False, requireName=False)
    table.do("ana", "leaveGame")
    table.join("ana", name="Ana Ruiz")
    assert "Ruiz" not in repr([table.view(), table.host("listPlayers"), table.heard])
    assert table.do("ana", "setName", name="Anita") == {"name": "Anita"}


def test_a_filtered_name_is_told_to_its_owner_and_the_host_can_allow_it():
    table = Table.playing("mod", filterNames=True)
    table.join("mod", moderatorKey=table.host("inviteModerators")["moderatorKey"])
    table.join("kike", name="Fucker")
    assert table.view("kike")["seat"]["nameHeld"]
    assert "Fucker" not in repr([table.view(), table.do("mod", "listPlayers"), table.heard])
    assert table.host("listPlayers")["heldNames"] == {"kike": "Fucker"}
    assert table.reason("mod", "allowName", playerId="kike", name="Fucker") == "not_host"
    table.host("allowName", playerId="kike", name="Fucker")
    assert table.told("kike", "seatUpdate")[-1]["seat"]["name"] == "Fucker"
    # The host allowed that name, and no other.
    assert table.reason("kike", "setName", name="Shithead") == "name_rude"
    table.do("kike", "setName", name="Shithead", askHost=True)
    table.host("allowName", playerId="kike", name="Fucker")
    assert (table.view("kike")["seat"]["nameHeld"], "Shithead" in repr(table.view())) == (True, False)


def test_the_filter_keeps_nobody_at_the_door_who_asks_for_the_host():
    table = Table(filterNames=True, **AT_THE_DOOR)
    assert table.reason("kike", "joinGame", lobbyCode=CODE, name="Fucker") == "name_rude"
    table.join("kike", name="Fucker", askHost=True)
    table.host("startGame", force=True)
    table.mark("kike", CELLS[:1])
    assert report(table, query="fucker")["total"] == 1
