"""Where several refusals fit, the earliest in the order of precedence answers."""

import pytest

from iconix.game.state.draft import Limits
from iconix.protocol.commands import COMMANDS, HostCommand
from tests.rules.table import CODE, HOST, Table
from tests.support.commands import FIELDS, HOST_ONLY, PHASES


def test_the_hosts_commands_are_the_listed_ones():
    hosts = {event for event, kind in COMMANDS.items() if issubclass(kind, HostCommand)}
    assert hosts - {"createGame"} == set(HOST_ONLY)


@pytest.mark.parametrize("event", HOST_ONLY)
def test_the_room_comes_before_the_role_and_the_role_before_the_round(event):
    table = Table("ana")
    table.do("screen", "watchGame", lobbyCode=CODE)
    assert table.refusal("stranger", event, round=7, icon=0, **FIELDS) == "not_in_room"
    assert table.refusal("screen", event, round=7, icon=0, **FIELDS) == "not_in_room"
    assert table.refusal("ana", event, round=7, lobbyCode="XXXXXX", icon=0, **FIELDS) == "not_in_room"
    assert table.refusal("ana", event, round=7, lobbyCode=CODE.lower(), icon=0, **FIELDS) == "not_host"
    assert table.refusal(HOST, event, round=7, icon=0, **FIELDS) == "stale_round"


def test_a_ban_comes_before_a_lock_and_a_lock_before_a_full_room():
    table = Table("troll", limits=Limits(max_players=2, max_watchers=0))
    table.host("kickPlayer", playerId="troll")
    table.join("ana")
    for event in ("joinGame", "watchGame"):
        table.host("configureRoom", locked=True)
        assert table.refusal("troll", event, lobbyCode=CODE) == "banned"
        assert table.refusal("bea", event, lobbyCode=CODE) == "room_locked"
        table.host("configureRoom", locked=False)
        assert table.refusal("bea", event, lobbyCode=CODE) == "room_full"


def table_in(phase):
    table = Table(callSpeed=0) if phase == "lobby" else Table.playing().all_but_claimed(HOST)
    if phase in ("paused", "over"):
        table.host("pauseGame" if phase == "paused" else "callBingo")
    assert table.view()["phase"] == phase
    return table


@pytest.mark.parametrize("phase", PHASES)
def test_a_phase_allows_its_own_commands_and_no_others(phase):
    for event in PHASES["playing"] | PHASES["lobby"]:
        if event in PHASES[phase]:
            table_in(phase).host(event, **FIELDS)
        else:
            assert table_in(phase).refusal(HOST, event, **FIELDS) == "wrong_phase", event


@pytest.mark.parametrize(
    "change", [{"pattern": ["x"]}, {"deck": "classic"}, {"hostPlays": False}, {"places": 2}]
)
def test_some_settings_change_only_between_rounds(change):
    for phase in ("playing", "paused"):
        table = table_in(phase)
        assert table.refusal(HOST, "configureRoom", hints=True, **change) == "wrong_phase"
        table.host("configureRoom", **table.view()["settings"] | {"hints": True})
    for phase in ("lobby", "over"):
        table = table_in(phase)
        table.host("configureRoom", **change)
        assert change.items() <= table.view()["settings"].items()
