"""Costly work that a few requests do at a time, while a bounded number wait."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from iconix.decks.studio.refusals import Refused


class Turns:
    def __init__(self, *, at_once: int, waiting: int) -> None:
        self._working = asyncio.Semaphore(at_once)
        self._places = asyncio.Semaphore(at_once + waiting)

    @contextlib.asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._places.locked():
            raise Refused("busy", "Too many are asking for that at once. Try again in a moment.")
        async with self._places, self._working:
            yield
