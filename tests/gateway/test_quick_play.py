"""What public tables cost an address."""

import asyncio

from tests.gateway.rig import Rig


async def test_a_crowd_that_comes_at_once_spends_one_room_for_each_table(_redis):
    _redis.client.delete("iconix:tables", *_redis.keys("iconix:limit:*"))
    async with Rig.running(_redis.url, rooms_per_address=4) as rig:
        crowd = [await rig.connect() for _ in range(33)]

        replies = await asyncio.gather(*(each.ask("quickPlay") for each in crowd[:24]))
        assert [reply.get("reason") for reply in replies] == [None] * 24
        assert len({reply["lobbyCode"] for reply in replies}) == 3

        replies = [await each.ask("quickPlay") for each in crowd[24:]]
        assert [reply.get("reason") for reply in replies] == [None] * 8 + ["too_many_rooms"]
