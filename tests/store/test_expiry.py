"""Nothing of a room outlives it."""

from iconix.game.state.actions import Drop
from iconix.settings import Settings
from iconix.store import keys
from iconix.store.rooms import effects
from iconix.store.saved import upkeep
from tests.rules.table import CODE, HOST
from tests.store.driver import Driver, everything
from tests.support.waiting import until


def traces(redis_server):
    """The keys that name the room. A lease's index is its gateway's to tidy, and expires."""
    held = everything(redis_server.client)
    return [
        key for key, value in held.items() if CODE in f"{key}{value}" and not key.startswith(b"iconix:lease:")
    ]


async def busy_room(driver):
    await driver.lobby("ana", "bea", "troll", callSpeed=30000)
    await driver.do("bea", Drop())
    await driver.do("screen", "watchGame", lobbyCode=CODE)
    await driver.do(HOST, "startGame", force=True)
    await driver.do("ana", "markNumber", row=0, col=0)
    await driver.do(HOST, "printCards", count=2)
    await driver.do(HOST, "kickPlayer", playerId="troll")


async def test_every_key_expires_and_the_room_after_a_day(driver, redis_server):
    await busy_room(driver)
    client = redis_server.client
    lives = {key: client.ttl(key) for key in everything(client)}
    assert 86_000 < lives.pop(keys.room(CODE).encode()) <= 86_400
    assert min(lives.values()) > 86_400, "What a room depends on must last as long as it does."


async def test_a_room_that_ends_leaves_no_trace(driver, redis_server):
    await busy_room(driver)
    assert len(traces(redis_server)) == 3
    await driver.do(HOST, "leaveGame")
    assert traces(redis_server) == []


async def test_activity_puts_off_the_expiry_and_upkeep_does_not(driver, redis_server):
    room = await driver.lobby()
    redis_server.client.expire(keys.room(CODE), 100)
    await upkeep.renew(driver.rooms, room)
    assert redis_server.client.ttl(keys.room(CODE)) <= 100
    await driver.do(HOST, "ready")
    assert redis_server.client.ttl(keys.room(CODE)) > 86_000


async def test_a_command_in_flight_does_not_revive_an_expired_room(driver, redis_server):
    room = await driver.playing("ana")
    redis_server.client.delete(keys.room(CODE))
    for who, event, fields in [
        ("ana", "markNumber", {"row": 0, "col": 0}),
        ("bea", "joinGame", {"lobbyCode": CODE}),
        (HOST, "reviewCards", {}),
        ("ana", Drop(), {}),
    ]:
        await driver.rooms.commit(driver.draft(room, who, event, **fields))
        assert not redis_server.client.exists(keys.room(CODE)), event


async def test_an_idle_room_expires_and_its_own_timer_clears_up(primaries, redis_server):
    driver = Driver(primaries, Settings(room_idle_seconds=1))
    await driver.do(HOST, "createGame")

    async def cleared():
        for due in await driver.due():
            assert due.timer == effects.RENEW_TIMER
            await upkeep.renew(driver.rooms, await driver.load())
        return not traces(redis_server)

    # Sooner than the indexes themselves expire.
    await until("every trace to go", cleared, timeout=11)
