"""Several actions that share one draft."""

import pytest

from iconix.game import timers
from iconix.game.decide import decide
from iconix.game.state.actions import NOBODY, Fire
from iconix.game.state.draft import Limits
from iconix.game.text import names
from iconix.protocol.refusals import Refusal
from tests.rules.table import CODE, HOST, Table, action


def test_a_refusal_takes_back_its_own_writes_and_leaves_the_rest_of_the_batch():
    table = Table(requireName=True)
    key = table.host("inviteModerators")["moderatorKey"]
    draft = table.draft()
    decide(draft, table.actor("ana"), action("joinGame", lobbyCode=CODE))
    decide(draft, table.actor("ana"), action("ready"))
    before = dict(draft.writes), list(draft.notes)
    nameless = action("joinGame", lobbyCode=CODE, moderatorKey=key, name=names.default("bea"))
    with pytest.raises(Refusal, match="asks for your name"):
        decide(draft, table.actor("bea"), nameless)
    assert (draft.writes, draft.notes) == before


def test_a_refused_action_does_not_keep_a_name_taken_for_the_rest_of_the_batch():
    table = Table(limits=Limits(max_players=2))
    table.host("addBots", count=1)
    name = table.view()["players"][1]["name"]
    table = Table(limits=Limits(max_players=2))
    draft = table.draft()
    with pytest.raises(Refusal, match="full"):
        decide(draft, table.actor(HOST), action("addBots", count=2))
    decide(draft, table.actor(HOST), action("setName", name=name))
    assert draft.member(HOST).name == name


@pytest.mark.parametrize("timer", ["fireworks", HOST])
def test_an_unknown_timer_is_left_alone(timer):
    table = Table()
    table.drop(HOST)
    table.now += 10 * table.limits.grace_ms
    draft = table.draft()
    decide(draft, NOBODY, Fire(timer))
    assert (draft.writes, timers.changes(draft), draft.notes) == ({}, {}, [])
