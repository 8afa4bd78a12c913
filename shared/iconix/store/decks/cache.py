"""A gateway's memory of things that never change."""

import asyncio
import math
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from time import monotonic


class Cache:
    """Keeps the most recently used bodies. A whole room asking for one at once makes one fetch.

    With `seconds`, a body is fetched again after so long, so that one that was deleted stops being served.
    """

    def __init__(self, most_bytes: int, seconds: float = math.inf) -> None:
        self._room = most_bytes
        self._seconds = seconds
        self._bodies: OrderedDict[str, tuple[bytes, float]] = OrderedDict()
        # One fetch at a time also keeps a flood of wrong names to one connection.
        self._turn = asyncio.Lock()

    async def get(self, name: str, fetch: Callable[[str], Awaitable[bytes | None]]) -> bytes | None:
        if not self._has(name):
            async with self._turn:
                if not self._has(name):
                    body = await fetch(name)
                    self._put(name, body)
                    return body
        self._bodies.move_to_end(name)
        return self._bodies[name][0]

    async def clear(self) -> None:
        """In its turn, so that a fetch under way leaves nothing behind."""
        async with self._turn:
            for name in list(self._bodies):
                self._put(name, None)

    def _has(self, name: str) -> bool:
        return name in self._bodies and monotonic() < self._bodies[name][1]

    def _put(self, name: str, body: bytes | None) -> None:
        if name in self._bodies:
            self._room += len(self._bodies.pop(name)[0])
        if body is not None:
            self._bodies[name] = (body, monotonic() + self._seconds)
            self._room -= len(body)
        while self._room < 0:
            self._room += len(self._bodies.popitem(last=False)[1][0])
