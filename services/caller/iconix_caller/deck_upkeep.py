"""Clearing away what has lapsed: in the studio's decks, and in the picture store."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from redis.asyncio import Redis

from iconix.errors import Unavailable
from iconix.store.decks.picture_sweep import Ask, PictureSweep
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.studio import StudioStore

log = logging.getLogger(__name__)

_REST_SECONDS = 5


async def keep_up(redis: Redis, pictures: PictureStore, ask_rooms: Ask) -> None:
    """Each step has its own loop, so that a slow one holds up no other."""
    steps = [StudioStore(redis, pictures).clear_lapsed]
    if pictures.bucket:
        sweep = PictureSweep(pictures, ask_rooms)
        steps += [sweep.changed, sweep.everything_if_due]
    async with asyncio.TaskGroup() as loops:
        for step in steps:
            loops.create_task(_repeat(step))


async def _repeat(step: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await step()
        except Unavailable as error:
            log.debug("deck_upkeep_missed", extra={"cause": type(error.__cause__).__name__})
        await asyncio.sleep(_REST_SECONDS)
