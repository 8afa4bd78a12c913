"""How many rooms a partition has, and how far behind its callers are."""

import logging
from typing import NamedTuple

from iconix.errors import Unavailable
from iconix.game.queries import beat
from iconix.store import keys, scripts
from iconix.store.redis.primaries import Partition, Primaries
from iconix.store.rooms import codec, effects
from iconix.store.rooms.timers import HELD_MS, TICK_MS

log = logging.getLogger(__name__)

_BEAT_RECORDS = ("control", "calls")


class Survey(NamedTuple):
    overdue_ms: int
    rooms: dict[str, int]


async def take(primaries: Primaries, partition: Partition, idle_ms: int) -> Survey | None:
    """None where no room is awake."""
    names = [keys.TIMERS, keys.leased_rooms(partition.lease), *map(keys.phase, effects.PHASES)]
    reply = await primaries.redis.evaluate(
        scripts.SURVEY,
        [partition.tag + name for name in names],
        effects.outliving(idle_ms),
        HELD_MS + TICK_MS,
    )
    if not reply:
        return None
    first_due, counts, codes = reply
    rooms = [partition.tag + keys.room(code.decode()) for code in codes]
    calls = [await primaries.redis.ask("HMGET", room, *_BEAT_RECORDS) for room in rooms]
    oldest = min([first_due, *filter(None, map(_call_due, calls))])
    return Survey(max(0, partition.clock.now() - oldest), dict(zip(effects.PHASES, counts, strict=True)))


def _call_due(records: list[bytes | None]) -> int | None:
    try:
        room = codec.part("", _BEAT_RECORDS, records)
    except Unavailable:
        log.debug("room_unreadable")
        return None
    return beat.due(room.control, room.calls) if room.exists else None
