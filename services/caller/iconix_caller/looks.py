"""When to look for due timers in each partition.

Each look says when the next timer is due, and a commit that sets an unforeseen one says so on the partition's
channel. So a caller with nothing to do sleeps. A message can be lost, so each primary also has one of its
partitions looked at every so often.
"""

import asyncio
import itertools
import logging
import math
from collections.abc import Sequence
from time import monotonic

from iconix.errors import Unavailable
from iconix.store.redis.primaries import Partition, Primaries
from iconix.store.rooms import timers
from iconix.store.rooms.timers import HELD_MS, TICK_MS, Due, Taken
from iconix_caller.firing import Firing

log = logging.getLogger(__name__)

# Less than the shortest interval between calls.
_UNPROMPTED_SECONDS = 0.9


class _Lookout:
    """One partition's. A look takes what is due by the next tick, which is then fired on that tick."""

    def __init__(self, looks: "Looks", partition: Partition) -> None:
        self._looks = looks
        self._partition = partition
        self._taken: list[Due] = []
        # The earliest due time of the timers not taken.
        self._next_due: float = math.inf
        self._looking = False
        self._alarm: tuple[float, asyncio.TimerHandle] | None = None

    def expect(self, due: int) -> None:
        self._next_due = min(self._next_due, due)
        self.go_on()

    def go_on(self) -> None:
        """Do whatever it is time for, and set the alarm for the rest."""
        now = self._partition.clock.now()
        if ripe := [due for due in self._taken if due.at <= now]:
            self._taken = [due for due in self._taken if due.at > now]
            self._looks.firing.fire(ripe)
        may_look = self._looks.active and self._partition.up and not self._looking
        if may_look and _look_for(self._next_due) <= now:
            self._looking, self._next_due = True, math.inf
            timers.take(self._looks.primaries, self._partition, self._found)
        times = [_tick_of(due.at) for due in self._taken]
        self._set_alarm(min([*times, _look_for(self._next_due) if may_look else math.inf]), now)

    def _set_alarm(self, at: float, now: int) -> None:
        if self._alarm and self._alarm[0] != at:
            self._alarm[1].cancel()
            self._alarm = None
        if not self._alarm and at < math.inf:
            # A millisecond late, since this clock and the loop's timers are only that exact.
            self._alarm = at, asyncio.get_running_loop().call_later((at + 1 - now) / 1000, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self.go_on()

    def _found(self, taken: Taken | Unavailable) -> None:
        self._looking = False
        if isinstance(taken, Unavailable):
            log.debug("look_failed", extra={"partition": self._partition.number})
            self.expect(self._partition.clock.now() + HELD_MS)
        else:
            self._looks.last_answered = monotonic()
            self._taken += taken.due
            self._next_due = min(self._next_due, taken.next_due or math.inf)
            self.go_on()


def _tick_of(due: int) -> int:
    return math.ceil(due / TICK_MS) * TICK_MS


def _look_for(due: float) -> float:
    return due if due == math.inf else _tick_of(int(due)) - TICK_MS


class Looks:
    def __init__(self, primaries: Primaries, firing: Firing) -> None:
        self.primaries = primaries
        self.firing = firing
        self.active = False
        self.last_answered = -math.inf
        self._turns = itertools.count()
        self._lookouts: dict[Partition, _Lookout] = {}
        primaries.channels.on_gap = lambda: self.look_now(primaries.partitions)

    async def run(self) -> None:
        """Timers are taken only while this runs."""
        self.active = True
        try:
            for lookout in self._lookouts.values():
                lookout.go_on()
            for turn in self._turns:
                self.look_now(self.primaries.in_turn(turn))
                await asyncio.sleep(_UNPROMPTED_SECONDS)
        finally:
            self.active = False

    def look_now(self, partitions: Sequence[Partition]) -> None:
        for partition in partitions:
            if partition.up:
                if partition not in self._lookouts:
                    self._lookouts[partition] = _Lookout(self, partition)
                    timers.listen(self.primaries, partition, self._lookouts[partition].expect)
                self._lookouts[partition].expect(0)
