"""The caller's parts in the test's own process, on a real Redis."""

import contextlib

import pytest

from iconix import serving
from iconix.game.state.actions import Drop
from iconix.settings import Settings
from iconix.store import keys
from iconix.store.decks.library import DeckLibrary
from iconix.store.decks.pictures import PictureStore
from iconix.store.redis import connect
from iconix.store.rooms import absences, survey
from iconix.store.rooms.leases import Leases, MenuShare
from iconix.store.rooms.timers import TICK_MS
from iconix.store.saved import saved_budget
from iconix_caller import looks, progress
from iconix_caller.jobs import Jobs
from tests.rules.table import CODE, HOST
from tests.store.driver import Driver
from tests.support.waiting import until


@contextlib.asynccontextmanager
async def calling(driver):
    async with connect.client(driver.rooms.primaries.redis.url) as redis:
        jobs = Jobs(driver.rooms, DeckLibrary(redis, PictureStore(redis, None)))
        async with serving.background(jobs.shift({})):
            await until("its first look", lambda: jobs.hindrance() is None)
            yield jobs


async def calls_made(driver, count):
    async def enough():
        room = await driver.load()
        return room.calls.count >= count and room

    return await until(f"call {count}", enough)


async def test_a_sleeping_caller_is_woken_by_a_commit_and_calls_on_its_ticks(driver, monkeypatch):
    monkeypatch.setattr(looks, "_UNPROMPTED_SECONDS", 1000)
    async with calling(driver):
        first_due = (await driver.playing(callSpeed=1000)).calls.beat + 1000
        await calls_made(driver, 2)
    assert first_due % TICK_MS == 0


async def test_a_timer_that_nobody_announced_is_still_found(driver, redis_server):
    await driver.playing(callSpeed=1000)
    due = dict(redis_server.client.zpopmin(keys.TIMERS))
    async with calling(driver):
        redis_server.client.zadd(keys.TIMERS, due)
        await calls_made(driver, 1)


async def test_an_unknown_timer_is_left_alone_with_no_reading_of_its_room(driver, primaries, redis_server):
    await driver.lobby()
    client, now = redis_server.client, primaries.home.clock.now()
    client.zadd(keys.TIMERS, {f"{CODE} fireworks": now, f"{CODE} stale": 1, "BCDFGZ orphan": 1})
    taken = [each.timer for each in await driver.due()]
    assert "fireworks" not in taken or primaries.home.clock.now() >= now + 2000, "Its own callers come first."
    client.config_resetstat()
    async with calling(driver):
        await until("the orphan to go", lambda: client.zscore(keys.TIMERS, "BCDFGZ orphan") is None)
    assert None not in client.zmscore(keys.TIMERS, [f"{CODE} fireworks", f"{CODE} stale"])
    assert "cmdstat_hgetall" not in client.info("commandstats")


async def test_no_grace_period_ends_while_a_gateway_excuses_absences_but_sweeps_go_on(
    primaries, redis_server
):
    driver, leases = Driver(primaries, Settings(host_grace_seconds=0)), Leases(primaries)
    await driver.lobby()
    await driver.do(HOST, Drop())
    leases.take_new(primaries.partitions)
    began = primaries.home.clock.now()
    await leases.renew(MenuShare("here", 0, []), 60_000, excuse_ms=1000)
    redis_server.client.zadd(keys.LEASES, {"dead-1": 1})
    assert (await absences.review(primaries)).lapsed == ["dead-1"]

    async with calling(driver):
        await until("the room to end", lambda: not redis_server.client.exists(keys.room(CODE)))
    assert primaries.home.clock.now() >= began + 1000


async def test_a_caller_that_takes_timers_and_never_commits_is_unready_and_shows_as_overdue(
    driver, primaries, monkeypatch, caplog
):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0.5)
    await driver.playing(callSpeed=1000)

    async def overdue():
        return (await survey.take(primaries, primaries.home, 60_000)).overdue_ms

    async with calling(driver) as jobs:
        with monkeypatch.context() as broken:
            broken.setattr(driver.rooms, "submit", lambda *_, **__: None)
            await until("it to notice", lambda: jobs.hindrance() == "timers are taken but not committed")
            assert await overdue() >= 400
        await calls_made(driver, 1)
        await until("it to be ready", lambda: jobs.hindrance() is None)
    assert [line.message for line in caplog.records].count("caller_stalled") == 1


@pytest.mark.parametrize("budget", [20_000, 2_000_000], ids=["full", "with space"])
async def test_a_game_that_outgrew_the_budget_sleeps_with_only_its_report(
    driver, primaries, redis_server, budget
):
    await driver.lobby()
    await saved_budget.reserve(primaries, CODE, saved_budget.LEAST_BYTES, 60_000, budget)
    await driver.do(HOST, "saveRoom")
    for number in range(120):
        await driver.do(f"viewer {number}", "joinGame", lobbyCode=CODE)
    await driver.do(HOST, "startGame", force=True)
    await driver.do(HOST, "leaveGame")

    async with calling(driver):
        await until("its upkeep", lambda: not redis_server.client.exists(keys.TIMERS))
    room, usage = await driver.load(), await saved_budget.usage(primaries, budget)
    full = budget < 100_000
    assert (room.control.asleep, len(room.seats())) == (True, 0 if full else 120)
    assert redis_server.client.hexists(keys.reports(CODE), 1) == full
    assert (usage.size < 25_000) == full
