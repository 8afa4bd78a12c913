"""How loaded this gateway's event loop is."""

import asyncio
import contextlib
import os
import time
from pathlib import Path

from iconix_gateway import metrics

_SAMPLE_SECONDS = 0.1
# `busy` is an average over about this long, so a gateway with time to spare takes a short rush at full speed.
_AVERAGE_SECONDS = 1
_STRAINED = 0.75
_SCHEDULER = Path("/proc/thread-self/schedstat")


def _seconds_wanted(scheduler: int | None) -> float:
    """How long this thread has run or, where Linux tells, has waited for a CPU that it must share."""
    waited = 0 if scheduler is None else int(os.pread(scheduler, 100, 0).split()[1]) / 1e9
    return time.thread_time() + waited


class Load:
    """`busy` is the share of the time that the loop had work. `lag` is how late it last ran a timer."""

    def __init__(self) -> None:
        self.busy = 0.0
        self.lag = 0.0
        metrics.BUSY.set_function(lambda: self.busy)

    @property
    def strained(self) -> bool:
        """Whether what can wait should."""
        return self.busy > _STRAINED

    async def measure(self) -> None:
        with _SCHEDULER.open("rb") if _SCHEDULER.exists() else contextlib.nullcontext() as scheduler:
            await self._measure(scheduler.fileno() if scheduler else None)

    async def _measure(self, scheduler: int | None) -> None:
        then, wanted_then = time.monotonic(), _seconds_wanted(scheduler)
        while True:
            await asyncio.sleep(_SAMPLE_SECONDS)
            now, wanted = time.monotonic(), _seconds_wanted(scheduler)
            elapsed = now - then
            self.lag = max(0.0, elapsed - _SAMPLE_SECONDS)
            share = min(1.0, (wanted - wanted_then) / elapsed)
            self.busy += (share - self.busy) * min(1.0, elapsed / _AVERAGE_SECONDS)
            then, wanted_then = now, wanted
