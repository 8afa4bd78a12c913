"""A process's memory of things that never change. cachetools keeps them, but cannot await one."""

import asyncio
import contextlib
import math
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from cachetools import TTLCache


class Cache:
    """Keeps the most recently used bodies. A whole room asking for one at once makes one fetch.

    With `seconds`, a body is fetched again after so long, so that one that was deleted stops being served.
    """

    def __init__(self, most_bytes: int, seconds: float = math.inf) -> None:
        self._bodies = TTLCache[str, bytes](most_bytes, seconds, getsizeof=len)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get(self, name: str, fetch: Callable[[str], Awaitable[bytes | None]]) -> bytes | None:
        async with self._turns.setdefault(name, asyncio.Lock()):
            bodies = self._bodies
            if (body := bodies.get(name)) is None and (body := await fetch(name)) is not None:
                # Raised for one that is larger than the whole cache.
                with contextlib.suppress(ValueError):
                    bodies[name] = body
            return body

    async def clear(self) -> None:
        """A fetch under way goes into the old one, and so leaves nothing behind."""
        self._bodies = TTLCache(self._bodies.maxsize, self._bodies.ttl, getsizeof=len)
