"""Leases, by which a gateway that dies without a word is noticed.

A gateway has one for each partition, and all of them are kept in the first. After a partition's outage, or a
lapse, the gateway takes a new one and claims its seats there again. Whoever dropped in the meantime stays
under the old one, which a caller sweeps; so no disconnect has to be remembered.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from iconix.errors import Unavailable
from iconix.protocol.shapes import Person
from iconix.store import keys, scripts
from iconix.store.redis.primaries import Partition, Primaries
from iconix.store.rooms import codec, effects

LEASE_MS = 8000


class MenuShare(msgspec.Struct, frozen=True):
    """Who is at the menu: on one gateway, or merged. The `gateway` of a merged one is the least id."""

    gateway: str
    at_menu: int
    listed: list[Person]


class Renewal(NamedTuple):
    lapsed: list[Partition]
    merged: MenuShare


_decode_merged = msgspec.msgpack.Decoder(tuple[str, int, list[Person]]).decode


class Leases:
    """One gateway's."""

    def __init__(self, primaries: Primaries) -> None:
        self._primaries = primaries
        self._taken = 0
        self._unregistered: set[Partition] = set()

    def take_new(self, partitions: Sequence[Partition]) -> None:
        self._taken += 1
        for partition in partitions:
            suffix = f".{partition.number}" if partition.number else ""
            partition.lease = f"{self._primaries.process_id}-{self._taken}{suffix}"
        self._unregistered.update(partitions)
        self._register()

    def _register(self) -> None:
        partitions, self._unregistered = self._unregistered, set()
        home = self._primaries.home

        def done(reply: object) -> None:
            if isinstance(reply, Unavailable):
                self._unregistered |= partitions

        ends = home.clock.now() + LEASE_MS
        words = [word for partition in partitions for word in (str(ends), partition.lease)]
        self._primaries.redis.send("ZADD", home.tag + keys.LEASES, *words, done=done)

    async def renew(self, share: MenuShare, idle_ms: int, excuse_ms: int = 0) -> Renewal:
        """For `excuse_ms` from now, nobody's grace period ends. The first partition must have a lease."""
        if self._unregistered:
            self._register()
        held = {partition.lease: partition for partition in self._primaries.partitions if partition.lease}
        tag = self._primaries.home.tag
        lapsed, merged = await self._primaries.redis.evaluate(
            scripts.HEARTBEAT,
            [tag + key for key in (keys.LEASES, keys.MENU_SHARES, keys.STEADY, keys.MENU)],
            *(LEASE_MS, codec.to_json(share), effects.outliving(idle_ms), excuse_ms),
            *held,
        )
        return Renewal([held[lease.decode()] for lease in lapsed], MenuShare(*_decode_merged(merged)))


def vacate(primaries: Primaries, lease: str, code: str) -> None:
    """The lease holds no seat in this room any more."""
    primaries.redis.send("SREM", primaries.of(code).tag + keys.leased_rooms(lease), code)


def taken_with(lease: str) -> str:
    """A name that all the leases which a gateway took at one time share."""
    return lease.partition(".")[0]


def _index(primaries: Primaries, lease: str) -> str:
    return primaries.partitions[int(lease.partition(".")[2] or 0)].tag + keys.leased_rooms(lease)


async def unknown(primaries: Primaries, names: Iterable[str]) -> list[str]:
    """Those that no gateway holds and no caller will sweep."""
    key = primaries.home.tag + keys.LEASES
    return [lease for lease in names if await primaries.redis.ask("ZSCORE", key, lease) is None]


async def rooms_of(primaries: Primaries, lease: str) -> list[str]:
    return [code.decode() for code in await primaries.redis.ask("SMEMBERS", _index(primaries, lease))]


async def retire(primaries: Primaries, swept: Sequence[str]) -> bool:
    """Forget swept leases. False if another caller already has."""
    redis, tag = primaries.redis, primaries.home.tag
    for lease in swept:
        redis.send("DEL", _index(primaries, lease))
    redis.send("HDEL", tag + keys.MENU_SHARES, *swept)
    return bool(await redis.ask("ZREM", tag + keys.LEASES, *swept))
