"""Where each room is, and which rooms can be reached. Whatever needs a room's clock or lease asks here.

A room stays in its partition for good, while a cluster may move the partition from one primary to another.
"""

import secrets
from collections import defaultdict
from collections.abc import Callable
from random import Random

from prometheus_client import Gauge

from iconix import metrics
from iconix.errors import Unavailable
from iconix.game.text import codes
from iconix.store import keys
from iconix.store.redis.channels import Channels
from iconix.store.redis.clock import Clock
from iconix.store.redis.connection import ignore
from iconix.store.redis.router import Primary, Router

_PRIMARIES = Gauge("iconix_redis_primaries", "Primaries, by whether they answer this process.", ["state"])


class Partition:
    """`clock` is that of the primary that holds it now. Only a gateway has a `lease`: see `leases.py`."""

    def __init__(self, number: int, tag: str) -> None:
        self.number = number
        self.tag = tag
        self.up = False
        self.clock = Clock()
        self.lease = ""


class Primaries:
    """`on_change` is given the partitions that have just gone down, or come up, and which of the two."""

    def __init__(self, url: str) -> None:
        self.process_id = secrets.token_hex(4)
        self.redis = Router(url)
        self.channels = Channels(self.redis)
        self.partitions = [Partition(0, "")]
        self.on_change: Callable[[list[Partition], bool], None] = ignore
        self.redis.on_change = self._review

    def of(self, code: str) -> Partition:
        partitions = self.partitions
        return partitions[keys.partition_number(code, len(partitions)) if len(partitions) > 1 else 0]

    @property
    def home(self) -> Partition:
        """It also holds what all gateways share, such as their leases."""
        return self.partitions[0]

    @property
    def up(self) -> bool:
        """Whether any room can be reached."""
        return any(partition.up for partition in self.partitions)

    @property
    def ready(self) -> bool:
        """Whether some primary answers and is listened to."""
        known = self.redis.primaries.values()
        return self.up and any(each.connection.up and each.subscriber.connected for each in known)

    def spared(self, key: str) -> bool:
        """Whether to do without a limit or a hint. Its primary is down, but games go on at others."""
        holder = self.redis.holder(key)
        return not (holder and holder.connection.up) and self.up

    def draw_code(self, random: Random) -> str:
        """A code for a new room, in a partition that is up if there is one."""
        while not self.of(code := codes.draw(random)).up and self.up:
            pass
        return code

    def in_turn(self, turn: int) -> list[Partition]:
        """One partition of each primary that is up. As `turn` counts up, each partition has its turn."""
        held: dict[Primary | None, list[Partition]] = defaultdict(list)
        for partition in self.partitions:
            if partition.up:
                held[self.redis.holder(partition.tag)].append(partition)
        return [partitions[turn % len(partitions)] for partitions in held.values()]

    async def check(self) -> None:
        """Raise `Unavailable` unless some primary answers now."""
        partition = next((partition for partition in self.partitions if partition.up), None)
        if partition is None:
            raise Unavailable
        await self.redis.ask("EXISTS", partition.tag + keys.PROBE)

    async def maintain(self) -> None:
        await self.redis.maintain()

    def _review(self) -> None:
        if len(self.partitions) != len(self.redis.tags):
            self.partitions = [Partition(number, tag) for number, tag in enumerate(self.redis.tags)]
        self.channels.follow_moves()
        changed: dict[bool, list[Partition]] = {False: [], True: []}
        for partition in self.partitions:
            holder = self.redis.holder(partition.tag)
            up = holder is not None and holder.connection.up
            if holder and up:
                partition.clock = holder.connection.clock
            # A move to a primary that this process has yet to connect to is no outage.
            if up != partition.up and not (holder and holder.connection.starting):
                partition.up = up
                changed[up].append(partition)
        answering = sum(primary.connection.up for primary in self.redis.primaries.values())
        metrics.REDIS_UP.set(all(partition.up for partition in self.partitions))
        _PRIMARIES.labels("up").set(answering)
        _PRIMARIES.labels("down").set(len(self.redis.primaries) - answering)
        for up, partitions in changed.items():
            if partitions:
                self.on_change(partitions, up)
