"""Clearing away what has lapsed: in the studio's decks, and in the picture store."""

from redis.asyncio import Redis

from iconix.serving import until_one_ends
from iconix.store.decks.picture_sweep import Ask, PictureSweep
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.studio import StudioStore
from iconix_caller.repeating import repeat

_REST_SECONDS = 5


async def keep_up(redis: Redis, pictures: PictureStore, ask_rooms: Ask) -> None:
    """Each step has its own loop, so that a slow one holds up no other."""
    steps = [StudioStore(redis, pictures).clear_lapsed]
    if pictures.bucket:
        sweep = PictureSweep(pictures, ask_rooms)
        steps += [sweep.changed, sweep.everything_if_due]
    await until_one_ends(*(repeat(step, _REST_SECONDS) for step in steps))
