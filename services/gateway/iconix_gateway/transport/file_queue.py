"""Files wait their turn behind play: a few are sent in each turn of the event loop, and fewer under strain.

A socket has at most one file waiting, so the queue is bounded as the sockets are.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from time import perf_counter

from iconix_gateway.admission.load import Load

_TURN_SECONDS = 0.001
# So files take a third of a strained gateway's time, and those who have the page can still be let in.
_STRAINED_PAUSE_SECONDS = 0.002


class FileQueue:
    def __init__(self, load: Load) -> None:
        self._load = load
        self._waiting: OrderedDict[Callable[[], None], None] = OrderedDict()
        self._scheduled = False

    def add(self, send: Callable[[], None]) -> None:
        self._waiting[send] = None
        self._schedule()

    def remove(self, send: Callable[[], None]) -> None:
        self._waiting.pop(send, None)

    def _schedule(self) -> None:
        if self._waiting and not self._scheduled:
            self._scheduled = True
            pause = _STRAINED_PAUSE_SECONDS if self._load.strained else 0
            asyncio.get_running_loop().call_later(pause, self._turn)

    def _turn(self) -> None:
        self._scheduled, until = False, perf_counter() + _TURN_SECONDS
        try:
            while self._waiting and perf_counter() < until:
                send, _ = self._waiting.popitem(last=False)
                send()
        finally:
            self._schedule()
