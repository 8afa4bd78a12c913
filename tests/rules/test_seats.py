"""Coming, going, being away, and the host's moderation."""

import pytest

from iconix.game.decide import decide
from iconix.game.state.actions import NOBODY, Drop, Sweep
from iconix.game.state.draft import Limits
from iconix.protocol.refusals import Refusal
from tests.rules.table import CODE, GRACE, HOST, Table, action


def seated(table):
    return [player["id"] for player in table.view()["players"]]


def test_an_unready_player_who_vanished_does_not_block_the_start():
    table = Table("ana", "bea")
    table.do("ana", "ready")
    assert table.refusal(HOST, "startGame") == "not_ready"
    table.drop("bea")
    table.host("startGame")
    table.reconnect("bea")
    assert table.view("bea")["card"]


def test_a_dropped_seat_goes_after_the_grace_period_in_the_lobby():
    table = Table("ana")
    table.drop("ana")
    table.wait(GRACE - 1)
    assert seated(table) == [HOST, "ana"]
    table.wait(1)
    assert (seated(table), table.timers) == ([HOST], {})


def test_a_dropped_seat_lasts_through_the_round_and_goes_at_the_next_deal():
    table = Table("ana", "bea", callSpeed=0)
    table.drop("ana")
    table.host("startGame", force=True)
    table.wait(10 * GRACE)
    table.drop("bea")
    assert seated(table) == [HOST, "ana", "bea"]
    table.host("restartGame")
    assert seated(table) == [HOST, "bea"]


def test_calls_go_on_while_the_host_is_awaited_and_then_the_room_ends():
    table = Table.playing("ana", callSpeed=30000)
    table.drop(HOST)
    table.wait(GRACE - 1)
    assert (table.view("ana")["hostAwayMs"], len(table.events("newIcon"))) == (1, 3)
    table.wait(1)
    assert table.events("gameEnded") == [
        {"reason": "host_disconnected", "message": "Game ended: Host disconnected"}
    ]
    assert table.refusal("bea", "joinGame", lobbyCode=CODE) == "not_found"


def test_a_host_who_returns_gets_a_whole_grace_period_the_next_time():
    table = Table()
    for _ in range(2):
        table.drop(HOST)
        table.wait(GRACE - 1)
        table.reconnect(HOST)
    table.wait(GRACE)
    assert (table.view()["isHost"], table.view()["hostAwayMs"]) == (True, None)


def test_an_older_connection_can_neither_drop_the_seat_nor_act_for_it():
    table = Table("ana")
    older = table.actor("ana")
    table.reconnect("ana")
    table.act(older, Drop())
    assert table.view("ana")["seat"]["connected"]
    for event, fields in [("leaveGame", {}), ("joinGame", {"lobbyCode": CODE})]:
        with pytest.raises(Refusal, match="no seat"):
            table.act(older, action(event, **fields))


def test_sweeping_a_dead_gateway_drops_only_its_own_people():
    table = Table("ana")
    table.do("screen", "watchGame", lobbyCode=CODE)
    table.act(NOBODY, Sweep("another gateway"))
    assert (table.view()["watcherCount"], table.view()["hostAwayMs"]) == (1, None)
    table.act(NOBODY, Sweep("gateway"))
    assert (table.view()["watcherCount"], table.view()["hostAwayMs"]) == (0, GRACE)


def test_joining_twice_writes_nothing():
    table = Table("ana")
    table.host("configureRoom", locked=True)
    draft = table.draft()
    decide(draft, table.actor("ana"), action("joinGame", lobbyCode=CODE, name="other"))
    assert (draft.writes, draft.notes) == ({}, [])


def test_joins_that_share_a_draft_get_their_own_names_and_respect_the_limit():
    table = Table(limits=Limits(max_players=3))
    draft, join = table.draft(), action("joinGame", lobbyCode=CODE, name="Sofía")
    for who in ("ana", "bea"):
        decide(draft, table.actor(who), join)
    with pytest.raises(Refusal, match="full"):
        decide(draft, table.actor("cruz"), join)
    table.commit(draft)
    assert [player["name"] for player in table.view()["players"]] == [HOST, "Sofía", "Sofía (2)"]


def test_a_kick_keeps_that_player_out_until_it_is_undone():
    table = Table.playing("troll")
    for _ in range(2):
        table.host("kickPlayer", playerId="troll")
    assert [to for _, to, event, _ in table.heard if event == "kicked"] == ["troll"]
    table.host("restartGame")
    assert {table.refusal("troll", event, lobbyCode=CODE) for event in ("joinGame", "watchGame")} == {
        "banned"
    }
    assert [player["id"] for player in table.host("listPlayers", banned=True)["players"]] == ["troll"]
    table.host("unbanPlayer", playerId="troll")
    table.join("troll")
    assert seated(table) == [HOST, "troll"]


def test_the_hosts_screens_pass_a_lock_after_a_handover_but_not_once_that_host_is_removed():
    table = Table("ana")
    table.host("configureRoom", locked=True)
    key = table.view()["screenKey"]
    assert table.refusal("guess", "watchGame", lobbyCode=CODE, screenKey="é") == "room_locked"
    table.do("projector", "watchGame", lobbyCode=CODE, screenKey=key)
    assert table.refusal("projector", "joinGame", lobbyCode=CODE) == "room_locked"
    table.host("transferHost", playerId="ana")
    table.do("reloaded", "watchGame", lobbyCode=CODE, screenKey=key)
    table.host("kickPlayer", playerId=HOST)
    assert table.refusal(HOST, "watchGame", lobbyCode=CODE, screenKey=key) == "banned"


def test_after_a_handover_the_room_outlives_its_first_host():
    table = Table("ana")
    table.host("transferHost", playerId="ana")
    assert table.refusal(HOST, "startGame") == "not_host"
    table.do(HOST, "leaveGame")
    table.do("ana", "leaveGame")
    assert [ended["reason"] for ended in table.events("gameEnded")] == ["host_left"]


def test_a_large_room_lists_fifty_with_the_host_first_and_can_be_searched_and_paged():
    table = Table(*(f"pupil {number}" for number in range(118)), "José")
    table.host("transferHost", playerId="pupil 100")
    assert (table.view()["count"], len(seated(table)), seated(table)[0]) == (120, 50, "pupil 100")
    pages = [table.host("listPlayers", offset=offset, limit=50) for offset in (0, 50, 100, 150)]
    assert [(page["total"], len(page["players"])) for page in pages] == [(120, n) for n in (50, 50, 20, 0)]
    assert len({player["id"] for page in pages for player in page["players"]}) == 120
    assert [player["id"] for player in table.host("listPlayers", query=" JOSE")["players"]] == ["José"]


def test_a_room_remembers_a_bounded_number_and_forgets_those_with_points_last():
    table = Table.playing("ana", limits=Limits(max_players=2, max_watchers=0)).all_but_claimed("ana")
    table.do("ana", "callBingo")
    table.do("ana", "leaveGame")
    for number in range(100):
        table.join(f"passer-by {number}")
        table.do(f"passer-by {number}", "leaveGame")
    assert len(list(table.room.members())) <= 10
    table.join("ana")
    assert table.view("ana")["seat"]["points"] == 1


def test_an_absent_player_who_is_made_host_gets_one_grace_period_from_then():
    table = Table.playing("ana")
    table.drop("ana")
    table.wait(2 * GRACE)
    table.host("transferHost", playerId="ana")
    table.wait(GRACE - 1)
    assert table.room.exists
    table.wait(1)
    assert table.events("gameEnded")[0]["reason"] == "host_disconnected"


def test_a_batch_of_joins_renames_and_leaves_keeps_names_apart_and_frees_old_ones():
    table = Table("ana", "bea", "cris")
    draft = table.draft()
    for who, event, fields in [
        ("ana", "setName", {"name": "ANA"}),
        ("bea", "setName", {"name": "ana"}),
        ("dani", "joinGame", {"lobbyCode": CODE, "name": "bea"}),
        ("cris", "leaveGame", {}),
        ("ana", "setName", {"name": "cris"}),
        ("eva", "joinGame", {"lobbyCode": CODE, "name": "Cris"}),
    ]:
        decide(draft, table.actor(who), action(event, **fields))
    table.commit(draft)
    listed = [player["name"] for player in table.view()["players"]]
    assert listed == ["host", "cris", "ana (2)", "bea", "Cris (2)"]
