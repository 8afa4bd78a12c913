"""Timers follow from the room. `Table` checks after every commit, in every test, that they are all there."""

from itertools import pairwise

from iconix.game import timers
from iconix.game.decide import decide
from iconix.game.state.actions import Drop
from tests.rules.table import CODE, GRACE, HOST, Table, action


def test_a_timed_rule_needs_only_its_line_in_the_table(monkeypatch):
    def due(room):
        return room.calls.paused_at and room.calls.paused_at + 60_000

    def resume(draft):
        decide(draft, table.actor(HOST), action("resumeGame"))

    monkeypatch.setitem(timers.TIMED, "resume", timers.Timed(("calls",), due, resume))
    table = Table.playing()
    table.host("pauseGame")
    table.wait(59_999)
    assert table.view()["phase"] == "paused"
    table.wait(1)
    assert (table.view()["phase"], table.timers) == ("playing", {})


def test_coming_and_going_looks_at_no_other_seat_and_does_not_guard_the_calls():
    table = Table("ana", "bea", callSpeed=1000)
    table.drop("bea")
    draft = table.draft()
    decide(draft, table.actor("cruz"), action("joinGame", lobbyCode=CODE))
    decide(draft, table.actor("ana"), Drop())
    assert timers.changes(draft) == {"away:ana": table.now + GRACE}
    assert not draft.scanned and draft.reads.isdisjoint({"calls", "member:bea"})


def test_a_change_guards_all_that_the_timers_which_it_may_move_follow_from():
    table = Table.playing(callSpeed=1000)
    draft = table.draft()
    decide(draft, table.actor(HOST), action("inviteModerators"))
    assert timers.changes(draft) == {}
    assert {"calls", "deal"} <= draft.reads


def test_bots_that_are_ready_together_claim_one_at_a_time():
    table = Table.playing(places=3)
    table.call(53)
    table.host("addBots", count=6)
    began = table.now
    table.wait(20_000)
    times = [began, *table.times("placeWon"), *table.times("gameOver")]
    assert [2200 <= later - earlier <= 4000 for earlier, later in pairwise(times)] == [True] * 3
