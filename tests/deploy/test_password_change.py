"""The steps of docs/deploy.md for changing Redis's password."""

import asyncio
import re

import pytest
import redis

from tests.support.process import ROOT
from tests.support.redis_server import RedisServer


@pytest.mark.long
async def test_a_round_goes_on_while_the_password_changes(start_cluster, party):
    add, remove = re.findall(r"`redis-cli (ACL SETUSER default \S+)`", (ROOT / "docs/deploy.md").read_text())
    with RedisServer(password="OLD") as server:
        old_url = server.start().url
        cluster = start_cluster(gateways=2, callers=2, env={"REDIS_URL": old_url, "ICONIX_DRAIN_SECONDS": 0})
        room = await party.playing(cluster, 2, callSpeed=3000)
        old_ones = list(cluster.services)

        server.client.execute_command(*add.replace("'", "").split())
        cluster.env["REDIS_URL"] = old_url.replace("OLD", "NEW")
        for old in old_ones:
            is_gateway = old in cluster.gateways
            new = await asyncio.to_thread(cluster.add_gateway if is_gateway else cluster.add_caller)
            old.term()
            assert await asyncio.to_thread(old.wait) == 0
            if is_gateway:
                seat = cluster.gateways.index(old)
                room.players[seat] = await party.connect(new, token=room.players[seat].token)
                await room.players[seat].next("roomState", phase="playing")
        server.client.execute_command(*remove.replace("'", "").split())
        assert [line for each in cluster.services for line in each.logged(event="redis_unavailable")] == []

        with pytest.raises(redis.AuthenticationError), redis.Redis.from_url(old_url) as stale:
            stale.ping()
        # Redis lets old connections be, so only new ones show that every process has the new password.
        for kind in ("normal", "pubsub"):
            server.client.client_kill_filter(_type=kind)
        [guest] = room.guests
        await guest.has_heard(len(guest.called) + 2)
        await room.cover_row(guest)
        await guest.ok("callBingo")
        await room.host.next("gameOver", winnerId=guest.id)
        cluster.close()
