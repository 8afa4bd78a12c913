"""The caller's regular arq job.

Twice a minute each worker starts a shift, which fires due timers and sweeps dead gateways until the next one
starts. A call is never a job of its own: a killed worker's job stays locked for minutes, and a job cannot be
part of a commit.
"""

import asyncio
from time import monotonic
from typing import Any

from iconix.serving import until_one_ends
from iconix.store.decks.library import DeckLibrary
from iconix.store.redis.primaries import Partition
from iconix.store.rooms.commits import Rooms
from iconix_caller.excuses import Excuses
from iconix_caller.firing import Firing
from iconix_caller.looks import Looks
from iconix_caller.sweeping import Sweeping

# A shift that nothing relieves goes on for this long, so the calls outlast an outage of arq's own keys.
SHIFT_SECONDS = 240
_SILENCE_SECONDS = 3


class Jobs:
    def __init__(self, rooms: Rooms, decks: DeckLibrary) -> None:
        self._primaries = primaries = rooms.primaries
        self._excuses = Excuses(primaries)
        self._firing = Firing(rooms, decks, self._excuses)
        self._looks = Looks(primaries, self._firing)
        self._sweeping = Sweeping(primaries, self._firing)
        self._relieved = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        primaries.on_change = self._on_change

    def hindrance(self) -> str | None:
        if not self._primaries.ready:
            return "Redis is unavailable"
        if monotonic() - self._looks.last_answered > _SILENCE_SECONDS:
            return "no shift is running"
        return "timers are taken but not committed" if self._firing.progress.stalled else None

    async def shift(self, _: dict[Any, Any]) -> None:
        self.end_shift()
        relieved = self._relieved = asyncio.Event()
        async with self._one_at_a_time:
            await until_one_ends(
                self._looks.run(), self._sweeping.run(), relieved.wait(), asyncio.sleep(SHIFT_SECONDS)
            )

    def end_shift(self) -> None:
        self._relieved.set()

    def _on_change(self, partitions: list[Partition], up: bool) -> None:
        self._excuses.note(partitions, up)
        if up:
            self._looks.look_now(partitions)
