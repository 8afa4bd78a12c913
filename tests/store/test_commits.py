import asyncio

import pytest

from iconix.errors import Unavailable
from iconix.game import timers
from iconix.game.decide import decide
from iconix.game.state.actions import Drop, Fire
from iconix.game.state.room import Room
from iconix.protocol.refusals import Refusal
from iconix.settings import Settings
from iconix.store import keys
from iconix.store.rooms import codec
from iconix.store.rooms.commits import SHELF_LIFE_MS, Committed, Stale
from tests.rules.table import CODE, HOST, action
from tests.store.driver import Driver, actor, contents, everything
from tests.support.waiting import until


async def race(driver, *drafts):
    return [type(outcome) for outcome in await asyncio.gather(*map(driver.rooms.commit, drafts))]


@pytest.fixture
def published(redis_server):
    """Gives the updates that the room's channel has carried since the last time."""
    with redis_server.client.pubsub() as channel:
        channel.subscribe(keys.room(CODE))
        channel.get_message(timeout=10)

        def drain():
            redis_server.client.publish(keys.room(CODE), b"end")
            return list(map(codec.update, iter(lambda: channel.get_message(timeout=10)["data"], b"end")))

        yield drain


async def test_a_copy_that_follows_the_channel_equals_the_stored_room(driver, published):
    await driver.playing("ana", "bea")
    await driver.do(HOST, "callNext")
    await driver.do("ana", "setName", name="Ana María 🐺")
    await driver.do("bea", "leaveGame")
    await driver.do(HOST, "restartGame")
    copy = Room(CODE)
    for number, update in enumerate(published(), 1):
        assert (update.before, codec.number(update.position)) == (copy.position, number)
        codec.apply(copy, update)
    assert contents(copy) == contents(await driver.load())
    assert (copy.control.round, [seat.name for seat in copy.seats()]) == (2, [HOST, "Ana María 🐺"])


async def test_a_stale_commit_writes_and_publishes_nothing(driver, redis_server, published):
    room = await driver.playing(callSpeed=30000)
    await driver.do(HOST, "pauseGame")
    before = everything(redis_server.client), published()
    outcome = await driver.rooms.commit(
        driver.draft(room, HOST, "callNext"), also=[["SET", "iconix:extra", 1]]
    )
    assert (type(outcome), list(outcome.found)) == (Stale, ["calls"])
    assert (everything(redis_server.client), published()) == (before[0], [])


async def test_a_commit_that_reaches_redis_too_late_is_void(driver):
    draft = driver.draft(await driver.playing(), HOST, "callNext")
    draft.now -= 2 * SHELF_LIFE_MS
    assert await race(driver, draft) == [Stale]


async def test_two_rooms_cannot_take_one_code(driver):
    drafts = [driver.draft(Room(CODE), who, "createGame") for who in ("ana", "bea")]
    assert await race(driver, *drafts) == [Committed, Stale]
    assert [seat.id for seat in (await driver.load()).seats()] == ["ana"]


async def test_marks_collide_with_no_call_join_or_other_mark_and_publish_nothing(driver, published):
    room = await driver.playing("ana", "bea")
    await driver.do(HOST, "callNext")
    await driver.do("late", "joinGame", lobbyCode=CODE)
    published()
    marks = [driver.draft(room, who, "markNumber", row=0, col=1) for who in ("ana", "bea", "ana")]
    assert await race(driver, *marks) == [Committed, Committed, Stale]
    assert (published(), (await driver.load()).marked("ana")) == ([], 0b10)


@pytest.mark.parametrize(("event", "fields"), [("restartGame", {}), ("kickPlayer", {"playerId": "ana"})])
async def test_a_mark_in_flight_does_not_land_after_a_restart_or_a_kick(driver, event, fields):
    room = await driver.playing("ana")
    drafts = driver.draft(room, HOST, event, **fields), driver.draft(room, "ana", "markNumber", row=0, col=0)
    assert await race(driver, *drafts) == [Committed, Stale]


async def test_of_two_claims_and_a_call_decided_at_once_only_the_first_claim_holds(driver):
    await driver.playing("ana", "bea")
    room = await driver.all_but_claimed("ana", "bea")
    drafts = [driver.draft(room, "bea", "callBingo"), driver.draft(room, "ana", "callBingo")]
    assert await race(driver, *drafts, driver.draft(room, HOST, "callNext")) == [Committed, Stale, Stale]
    assert [win.id for win in (await driver.load()).results.claims] == ["bea"]


async def test_a_rush_of_joins_overfills_nothing_and_repeats_no_name_or_card(primaries):
    driver = Driver(primaries, Settings(max_players=20))
    await driver.lobby()
    joins = (driver.do(f"pupil {n}", "joinGame", lobbyCode=CODE, name="Sofía") for n in range(30))
    outcomes = await asyncio.gather(*joins, return_exceptions=True)
    assert [outcome.code for outcome in outcomes if isinstance(outcome, Refusal)] == ["room_full"] * 11
    seats = (await driver.load()).seats()
    assert len({seat.name for seat in seats}) == len({seat.number for seat in seats}) == len(seats) == 20


async def test_one_commit_can_carry_more_records_than_lua_can_unpack(primaries):
    driver = Driver(primaries, Settings(max_players=5000, host_grace_seconds=0))
    pupils = [actor(f"pupil {number}") for number in range(4500)]

    async def commit_all(steps):
        draft = driver.rooms.draft(await driver.load())
        for who, what in steps:
            decide(draft, who, what)
        draft.now += 60_000  # However slow this machine is, the commit is in time.
        assert await race(driver, draft) == [Committed]
        return len((await driver.load()).seats())

    await driver.playing()
    assert await commit_all((pupil, action("joinGame", lobbyCode=CODE)) for pupil in pupils) == 4501
    assert await commit_all((pupil, Drop()) for pupil in pupils) == 4501
    assert await commit_all([(actor(HOST), action("restartGame"))]) == 1


async def test_a_due_timer_is_offered_again_until_a_commit_moves_it(driver):
    await driver.playing(callSpeed=1000)
    [first] = await until("the call to come due", driver.due)
    [again] = await until("the call to be offered again", driver.due)
    assert (first.timer, again.timer) == (timers.CALL, timers.CALL)
    await until("its tick", lambda: driver.rooms.draft(again.room).now >= first.at)
    drafts = [driver.draft(due.room, "", Fire(timers.CALL)) for due in (first, again)]
    assert await race(driver, *drafts) == [Committed, Stale]
    assert (await driver.load()).calls.count == 1


async def test_a_lost_redis_is_unavailable_and_the_room_is_there_when_it_returns(
    driver, primaries, redis_server
):
    room = await driver.playing("ana")
    redis_server.stop()
    with pytest.raises(Unavailable):
        await driver.rooms.commit(driver.draft(room, HOST, "callNext"))
    redis_server.start()
    await until("Redis", lambda: primaries.up)
    assert contents(await driver.load()) == contents(room)
    await driver.do(HOST, "callNext")
    assert (await driver.load()).called == room.deal.order[:1]
