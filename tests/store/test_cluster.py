"""The game on Redis Cluster: three primaries, each with a replica."""

import asyncio
import time
from collections import Counter

import pytest

from iconix import serving
from iconix.settings import Settings
from iconix.store import keys
from iconix.store.redis.primaries import Primaries
from iconix.store.redis.slots import slot
from iconix.store.rooms.commits import Committed
from tests.conftest import UNHURRIED
from tests.failures.promises import assert_beat_kept, assert_unharmed, within
from tests.rules.table import CODE, HOST
from tests.store.driver import Driver
from tests.store.test_saved_games import connect, play_a_session, saved_game, upload_logo
from tests.support.cluster import Cluster
from tests.support.redis_cluster import RedisCluster, room_slot
from tests.support.waiting import until


@pytest.fixture(scope="module")
def redis():
    with RedisCluster(3, 1, password="a-secret") as cluster:
        yield cluster


@pytest.fixture(scope="module")
def services(redis):
    # Any node will do, a replica too.
    with Cluster(env=UNHURRIED | {"REDIS_URL": redis.nodes[-1].url}) as started:
        yield started


def test_the_tags_are_part_of_the_stored_format_and_spread_evenly():
    assert (keys.CLUSTER_TAGS[:2], keys.partition_number("BCDFGH", 64)) == (("{10}", "{18}"), 29)
    for primaries in (2, 4, 8):
        shares = Counter(slot(tag) * primaries // 16384 for tag in keys.CLUSTER_TAGS)
        assert set(shares.values()) == {64 // primaries}


async def test_idle_services_send_each_primary_a_few_commands_a_second(redis, services):
    def rate(primary):
        sent, began = 0, time.monotonic()
        with primary.client.monitor() as monitor:
            while time.monotonic() < began + 3:
                sent += monitor.next_command()["client_type"] != "lua"
        return sent / (time.monotonic() - began)

    await asyncio.sleep(1)
    rates = await asyncio.gather(*(asyncio.to_thread(rate, primary) for primary in redis.primaries))
    assert max(rates) / len(services.services) < 7


async def test_everything_works_and_an_event_visits_only_its_own_shard(redis, services, party):
    first, second = services.gateways
    polling = await party.playing(services, 2, transport="polling")
    await polling.cover_row(polling.guests[0])
    await polling.guests[0].ok("callBingo")
    await polling.host.next("gameOver")
    listening = [node for node in redis.nodes if node.client.pubsub_shardchannels(f"*{polling.code}*")]
    assert listening == [redis.holder(polling.code)]
    assert not any(node.client.pubsub_channels() for node in redis.nodes)

    ana, bea = await connect(party, first), await connect(party, second)
    await ana.next("connectedPlayersUpdate", count=2)
    assert await ana.ok("quickPlay") == await bea.ok("quickPlay")
    await connect(party, second, token=ana.token)
    await ana.next("seatTaken")

    host, code, host_key = await saved_game(party, services)
    await play_a_session(party, services, host, code, "Ana")
    await host.ok("newSession")
    assert "Ana" in str(await host.ok("getReport", session=1))
    _, answer = await upload_logo(first, host_key)
    assert second.status(f"/logos/{answer['logo']}") == 200

    # The gateway that counts comes to a partition in which it has no room within 44 s.
    await until("the rooms to be counted", lambda: services.metric("iconix_rooms") == 3, timeout=90)
    assert first.metric("iconix_redis_primaries", state="up") == 3
    assert_unharmed(services)


async def test_moving_slots_to_a_new_primary_loses_no_call_mark_or_seat(redis, services, party):
    room = await party.playing(services, 2, callSpeed=1000)
    host, guest = room.players
    target = await asyncio.to_thread(redis.add_primary)
    before = [(number, redis.holder_of_slot(number)) for number in moved(room, guest)]

    def there_and_back():
        redis.move_slots([number for number, _ in before], target, lambda: time.sleep(0.1))
        time.sleep(1.2)
        for number, holder in before:
            redis.move_slots([number], holder)

    moving, marked = asyncio.create_task(asyncio.to_thread(there_and_back)), {}
    while not moving.done():
        cell = divmod(int(time.monotonic() * 50) % 16, 4)
        marked[cell] = (await guest.ok("markNumber", row=cell[0], col=cell[1]))["marked"]
        await host.ok("setName", name=f"Host {len(host.log)}")
    await moving
    await guest.has_heard(len(guest.called) + 2)

    calls = (await host.ok("reviewCards"))["calledIcons"]
    await until("all to agree", lambda: host.called == guest.called == calls)
    state = await (await party.connect(services.gateways[0], token=guest.token)).next("roomState")
    assert {cell: state["marks"][cell[0]][cell[1]] for cell in marked} == marked
    assert host.seen("serviceStatus") == []
    assert_unharmed(services)


async def test_in_a_moving_slot_a_commit_is_whole_though_the_one_before_it_emptied_its_index(redis):
    primaries = Primaries(redis.url)
    async with serving.background(primaries.maintain()):
        await until("the cluster", lambda: primaries.redis.clustered and primaries.of(CODE).up)
        driver = Driver(primaries, Settings())
        room, index = await driver.lobby(), primaries.of(CODE).tag + "iconix:an-index"
        source, number = redis.holder(CODE), room_slot(CODE)
        source.client.sadd(index, "first")
        target = next(node for node in redis.primaries if node is not source)
        redis.begin_move(number, source, target)

        commits = [
            asyncio.ensure_future(driver.rooms.commit(driver.rooms.draft(room), also=[command]))
            for command in (["SREM", index, "first"], ["SADD", index, "second"])
        ]
        await asyncio.wait(commits[:1])
        source.client.execute_command("CLUSTER", "SETSLOT", number, "STABLE")
        target.client.execute_command("CLUSTER", "SETSLOT", number, "STABLE")

        assert [type(outcome) for outcome in await asyncio.gather(*commits)] == [Committed, Committed]
        assert source.client.spop(index, 2) == [b"second"]
        await driver.do(HOST, "leaveGame")


def moved(room, guest):
    return dict.fromkeys([room_slot(room.code), slot(keys.identity(guest.id)), slot(keys.CLUSTER_TAGS[0])])


async def test_when_a_primary_dies_the_others_keep_their_beat_and_its_own_rooms_go_on(redis, services, party):
    games = {}
    while len(games) < 3:
        room = await party.playing(services, 2, callSpeed=1000)
        if games.setdefault(redis.holder(room.code), room) is not room:
            await room.host.ok("leaveGame")
    # It also holds the leases.
    victim = redis.holder_of_slot(slot(keys.CLUSTER_TAGS[0]))
    stricken = games.pop(victim)
    await stricken.guests[0].mark([(0, 0)])
    await until("the replica", lambda: victim.client.wait(1, 100))
    [replica] = [node for node in redis.running if node.client.role()[2:3] == [victim.port]]
    replica.freeze()

    victim.kill()
    await stricken.host.next("serviceStatus", available=False)
    await stricken.host.refused("unavailable", "pauseGame")
    newcomer = await party.connect(services.gateways[0])
    await newcomer.ok("createGame")
    for room in games.values():
        await room.host.has_heard(len(room.host.called) + 2)
    assert [service.status("/readyz") for service in services.services] == [200] * 3

    replica.thaw()
    await until("the promotion", lambda: replica.client.role()[0] == b"master")
    stricken.guests[0].skip()
    with within(5):
        await stricken.host.has_heard(len(stricken.host.called) + 1)
    assert (await stricken.guests[0].next("roomState"))["marks"][0][0]
    for room in games.values():
        assert_beat_kept(room.guests[0])
        assert (len(room.guests[0].seen("roomState")), room.guests[0].seen("serviceStatus")) == (1, [])

    services.gateways[1].kill()
    for room in (stricken, *games.values()):
        room.host.skip()
    for room in (stricken, *games.values()):
        await room.host.next("playerUpdate", lambda roster: not roster["players"][1]["connected"])
    assert not any(service.logged(level="error") for service in services.services)
