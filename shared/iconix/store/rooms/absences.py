"""When it is fair to say that someone is gone: not while the service itself may be keeping them out."""

from typing import NamedTuple

from iconix.store import keys, scripts
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms.leases import LEASE_MS


class Absences(NamedTuple):
    """No grace period may end for `excused_ms`. `lapsed` has the leases that may be swept."""

    excused_ms: int
    lapsed: list[str]


async def review(primaries: Primaries) -> Absences:
    """Asking also shows that Redis is in use. Three seconds in which nobody does count as an outage."""
    tag = primaries.home.tag
    excused_ms, lapsed = await primaries.redis.evaluate(
        scripts.ABSENCES, [tag + keys.STEADY, tag + keys.LEASES], LEASE_MS
    )
    return Absences(excused_ms, [lease.decode() for lease in lapsed])
