import itertools

import pytest

from iconix.game import timers
from iconix.game.state.actions import NOBODY, Fire
from tests.rules.table import HOST, Table


def calls_since(table, start):
    return [time - start for time in table.times("newIcon")]


@pytest.mark.parametrize("speed", [1000, 3000, 5000, 10000, 30000])
def test_calls_come_an_interval_apart_and_the_last_can_still_win(speed):
    table = Table.playing(callSpeed=speed)
    start = table.now
    table.wait(60 * speed)
    assert calls_since(table, start) == [number * speed for number in range(1, 55)]
    assert table.times("allIconsCalled") == [start + 54 * speed + max(speed, 5000)]
    assert (table.view()["phase"], table.view()["result"], table.timers) == ("over", None, {})


def test_a_caller_that_is_always_a_little_late_does_not_drift():
    table = Table.playing(callSpeed=1000)
    start = table.now
    table.wait(54_200, lateness=200)
    assert calls_since(table, start) == [number * 1000 + 200 for number in range(1, 55)]


def test_a_late_last_call_still_leaves_five_seconds():
    table = Table.playing(callSpeed=1000)
    table.wait(54_400, lateness=400)
    table.wait(10_000)
    assert table.times("allIconsCalled")[0] - table.times("newIcon")[-1] >= 5000


def test_after_an_outage_calls_go_on_with_no_burst():
    table = Table.playing(callSpeed=1000)
    start = table.now
    table.now += 20_300
    table.wait(2000)
    assert calls_since(table, start) == [20_300, 21_300, 22_300]


def test_a_timer_fired_by_two_callers_calls_once():
    table = Table.playing(callSpeed=1000)
    table.now += 1000
    for _ in range(2):
        table.act(NOBODY, Fire(timers.CALL))
    assert len(table.events("newIcon")) == 1


def test_resuming_continues_the_interrupted_interval_and_repeats_change_nothing():
    table = Table.playing(callSpeed=5000)
    start = table.now
    for event, wait in [
        ("pauseGame", 2000),
        ("pauseGame", 30_000),
        ("resumeGame", 30_000),
        ("resumeGame", 1000),
    ]:
        table.wait(wait)
        table.host(event)
    table.wait(7000)
    assert table.events("gamePaused") == table.events("gameResumed") == [{"round": 1, "nextCallInMs": 3000}]
    assert calls_since(table, start) == [65_000, 70_000]


def test_calling_by_hand_restarts_the_interval_and_leaves_a_pause_alone():
    table = Table.playing(callSpeed=5000)
    start = table.now
    table.wait(4000)
    table.call()
    table.wait(6000)
    table.host("pauseGame")
    table.call()
    table.wait(60_000)
    assert table.view()["phase"] == "paused"
    table.host("resumeGame")
    table.wait(5000)
    assert calls_since(table, start) == [4000, 9000, 10_000, 75_000]


def test_a_numbered_call_is_safe_to_repeat_to_the_end_of_the_deck():
    table = Table.playing()
    for number in range(1, 55):
        table.host("callNext", number=number)
        table.host("callNext", number=number)
    assert len(table.events("newIcon")) == 54
    assert table.refusal(HOST, "callNext") == "wrong_phase"


def test_a_pause_holds_the_wait_after_the_last_call():
    table = Table.playing()
    table.call(54)
    table.wait(1000)
    table.host("reviewCards")
    table.wait(60_000)
    table.host("resumeGame")
    table.wait(3999)
    assert table.view()["phase"] == "playing"
    table.wait(1)
    assert table.events("allIconsCalled") == [{"round": 1}]


def test_a_new_speed_applies_to_the_interval_under_way():
    table = Table.playing(callSpeed=30000)
    start = table.now
    table.wait(2000)
    table.host("configureRoom", callSpeed=3000)
    table.wait(4000)
    table.host("configureRoom", callSpeed=0)
    table.wait(60_000)
    table.host("configureRoom", callSpeed=1000)
    table.wait(1000)
    assert calls_since(table, start) == [3000, 6000, 67_000]


def test_flipping_pause_and_speed_quickly_never_doubles_a_call():
    table = Table.playing(callSpeed=1000)
    flips = [
        ("pauseGame", {}),
        ("resumeGame", {}),
        *(("configureRoom", {"callSpeed": s}) for s in (1000, 3000)),
    ]
    for _ in range(600):
        event, fields = table.random.choice(flips)
        table.host(event, **fields)
        table.wait(table.random.randrange(150))
    gaps = [later - earlier for earlier, later in itertools.pairwise(table.times("newIcon"))]
    assert len(gaps) > 5
    assert min(gaps) >= 1000


def test_speeding_up_late_in_an_interval_calls_at_once_and_then_keeps_the_new_beat():
    table = Table.playing(callSpeed=30000)
    start = table.now
    table.wait(1400)
    table.host("configureRoom", callSpeed=1000)
    table.wait(1000)
    assert calls_since(table, start) == [1400, 2400]
