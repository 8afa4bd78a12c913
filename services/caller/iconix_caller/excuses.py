"""For how long nobody's grace period may end, because the service itself may be keeping them out."""

from time import monotonic

from iconix.store.redis.primaries import Partition, Primaries
from iconix.store.rooms import absences
from iconix.store.rooms.leases import LEASE_MS


class Excuses:
    """The first partition knows of its own outages, and of gateways that turn people away.

    The way back to a seat may also lead through any other primary of a cluster, so their outages count too.
    """

    def __init__(self, primaries: Primaries) -> None:
        self._primaries = primaries
        self._lost: set[Partition] = set()
        self._until = 0.0

    def note(self, partitions: list[Partition], up: bool) -> None:
        if not up:
            self._lost.update(partition for partition in partitions if partition.tag)
        elif self._lost.intersection(partitions):
            self._lost.difference_update(partitions)
            self._until = monotonic() + LEASE_MS / 1000

    async def remaining_ms(self) -> int:
        if not all(partition.up for partition in self._primaries.partitions):
            return LEASE_MS
        found = await absences.review(self._primaries)
        return max(found.excused_ms, round((self._until - monotonic()) * 1000))
