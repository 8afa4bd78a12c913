from time import monotonic

import pytest

from iconix.protocol.refusals import Refusal
from iconix.protocol.shapes import Person
from iconix.store.rooms import allowances, identities
from iconix.store.rooms.identities import Identities
from iconix.store.rooms.leases import Leases, MenuShare
from tests.rules.table import CODE
from tests.support.waiting import until


def test_only_a_whole_issued_token_is_one():
    token = identities.new_token()
    assert identities.is_token(token)
    altered = f"{int(token[0], 16) ^ 1:x}{token[1:]}"
    for other in (
        identities.player_id(token),
        altered,
        token[:-1],
        token + "\n",
        "0" * 40,
        "",
        None,
        [token],
    ):
        assert not identities.is_token(other)


async def test_each_connection_is_newer_than_the_last_and_finds_the_name(primaries):
    here, there = Identities(primaries, 1000), Identities(primaries, 1000)
    first = await here.hello("ana", monotonic())
    await here.rename("ana", "Sofía 🐺")
    later = [await gateway.hello("ana", monotonic()) for gateway in (there, here) * 5]
    stamps = [known.stamp for known in (first, *later)]
    assert stamps == sorted(set(stamps))
    assert (first.name, later[-1].name) == (None, "Sofía 🐺")


async def test_a_stamp_from_a_primary_whose_clock_was_ahead_keeps_nobody_out(primaries, redis_server):
    ahead = primaries.home.clock.now() + 60_000
    redis_server.client.hset("iconix:player:ana", "stamp", ahead)

    assert (await Identities(primaries, 1000).hello("ana", monotonic())).stamp == ahead + 1


async def test_someone_who_only_looked_in_leaves_nothing(primaries, redis_server):
    known = Identities(primaries, 1000)
    older, newer = await known.hello("ana", monotonic()), await known.hello("ana", monotonic())
    for connection, left in ((older, 1), (newer, 0)):
        known.goodbye("ana", connection.stamp)
        await primaries.check()
        assert len(redis_server.keys("*ana")) == left


async def test_past_the_limit_a_right_code_waits_too_but_not_for_someone_in_the_room(driver, primaries):
    await driver.lobby("ana")
    answers = [
        await allowances.look_up(primaries, "school", 2, code, "bea") for code in (CODE, None, CODE, "XXXXXX")
    ]
    assert answers == [True, False, True, False]
    with pytest.raises(Refusal, match="wrong codes"):
        await allowances.look_up(primaries, "school", 2, CODE, "bea")
    assert await allowances.look_up(primaries, "school", 2, CODE, "ana")
    assert await allowances.look_up(primaries, "home", 2, CODE, "bea")


async def test_an_allowance_lasts_a_minute_and_does_not_store_the_address(primaries, redis_server):
    await allowances.spend_room(primaries, "203.0.113.9", 1)
    with pytest.raises(Refusal, match="new rooms"):
        await allowances.spend_room(primaries, "203.0.113.9", 1)
    [key] = redis_server.keys("iconix:limit:*")
    assert "203.0.113.9" not in key
    assert 0 < redis_server.client.ttl(key) <= 60


async def test_a_heartbeat_brings_one_short_list_however_many_gateways_there_are(primaries):
    async def beat(number):
        primaries.process_id = f"gateway {number:02}"
        (leases := Leases(primaries)).take_new(primaries.partitions)
        people = [Person(id=f"{number}.{place}", name="Sofía 🐺") for place in range(20)]
        return (await leases.renew(MenuShare(primaries.process_id, 100, people), 60_000)).merged

    for number in range(30):
        await beat(number)

    async def of_all():
        return (merged := await beat(0)).at_menu == 3000 and merged

    merged = await until("the next merging", of_all, timeout=2)
    assert merged.gateway == "gateway 00"
    assert merged.listed == [Person(id=f"{number}.0", name="Sofía 🐺") for number in range(20)]
