"""Finding a lost last event, such as a call. It leaves no gap in the chain, so only asking Redis finds it."""

import asyncio
import contextlib
import logging
from collections import defaultdict

from iconix.errors import Unavailable
from iconix.serving import spawn
from iconix.store.rooms.commits import Rooms
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.replica import Replica

log = logging.getLogger(__name__)

_EVERY_SECONDS = 2
_AT_ONCE = 500


async def check_positions(rooms: Rooms, local_rooms: LocalRooms) -> None:
    resubscribed = asyncio.Event()
    rooms.after_each_gap(resubscribed.set)
    while True:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_EVERY_SECONDS):
                await resubscribed.wait()
        resubscribed.clear()
        by_partition = defaultdict(list)
        for room in local_rooms:
            if room.partition.up and (room.broadcast.peers or room.kicked):
                by_partition[room.partition].append(room.replica)
        await asyncio.gather(*(_check_all(rooms, replicas) for replicas in by_partition.values()))


async def _check_all(rooms: Rooms, replicas: list[Replica]) -> None:
    try:
        for start in range(0, len(replicas), _AT_ONCE):
            await _check(rooms, replicas[start : start + _AT_ONCE])
    except Unavailable:
        # Every room is read again after an outage.
        log.debug("positions_not_checked")


async def _check(rooms: Rooms, replicas: list[Replica]) -> None:
    known = [replica.room.position for replica in replicas]
    found = await rooms.positions([replica.room.code for replica in replicas])
    for replica, before, position in zip(replicas, known, found, strict=True):
        if not replica.current:
            replica.reload("position")
        elif position not in (before, replica.room.position):
            spawn(_catch_up(replica, position, before))


async def _catch_up(replica: Replica, position: str, known: str) -> None:
    try:
        await replica.reach(position, known)
    except Unavailable:
        log.debug("room_not_caught_up")
