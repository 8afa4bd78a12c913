"""Keeping the metrics of rooms and overdue timers, which belong to no one gateway."""

import asyncio
import itertools
import logging
from collections.abc import Callable

from iconix.errors import Unavailable
from iconix.store.redis.primaries import Partition
from iconix.store.rooms import survey
from iconix.store.rooms.commits import Rooms
from iconix.store.rooms.effects import PHASES
from iconix_gateway import metrics
from iconix_gateway.rooms.local_rooms import LocalRooms

log = logging.getLogger(__name__)

_EVERY_SECONDS = 2


async def survey_rooms(rooms: Rooms, local_rooms: LocalRooms, counts_rooms: Callable[[], bool]) -> None:
    """Partitions that are not known to have rooms take turns, so that an idle cluster is asked little."""
    found: dict[Partition, survey.Survey] = {}

    async def update(partition: Partition) -> None:
        try:
            if taken := await survey.take(rooms.primaries, partition, rooms.idle_ms):
                found[partition] = taken
            else:
                found.pop(partition, None)
        except Unavailable:
            log.debug("partition_not_surveyed", extra={"partition": partition.number})

    for turn in itertools.count():
        await asyncio.sleep(_EVERY_SECONDS)
        asked = {*found, *(room.partition for room in local_rooms), *rooms.primaries.in_turn(turn)}
        await asyncio.gather(*map(update, asked))
        metrics.OVERDUE.set(max((each.overdue_ms for each in found.values()), default=0) / 1000)
        for phase in PHASES:
            metrics.ROOMS.labels(phase).set(
                counts_rooms() and sum(each.rooms[phase] for each in found.values())
            )
