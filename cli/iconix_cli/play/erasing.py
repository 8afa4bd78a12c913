"""Taking what was deleted off the disk too.

Redis's append-only file holds every write since it was last rewritten, with the names in rooms and reports
that are long gone. So the private Redis rewrites it after a deletion, and when the game starts
and stops.
"""

import asyncio
import logging
import re
from time import monotonic

from redis.asyncio import Redis

from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix.store.decks.picture_sweep import PictureSweep
from iconix.store.decks.pictures import PictureStore
from iconix.store.redis import connect

log = logging.getLogger(__name__)

_DELETIONS = [f"__keyevent@0__:{event}" for event in ("del", "hdel", "expired")]
# The keys that hold what people typed or uploaded.
_PERSONAL = re.compile(rb"iconix:(\{\w+\}:(room|reports|\d+:deck:.+)|(player|logos):.+)")
# The rest after a rewrite is longer for a larger file, so that a busy game does not wear the disk.
_LEAST_REST_SECONDS = 2
_BYTES_A_SECOND = 1_000_000
_REWRITE_SECONDS = 20
_POLL_SECONDS = 0.05


async def follow_deletions(url: str) -> None:
    while True:
        try:
            async with (
                connect.client(url) as redis,
                redis.pubsub(ignore_subscribe_messages=True) as deletions,
            ):
                await redis.config_set("notify-keyspace-events", "Eghx")
                await deletions.subscribe(*_DELETIONS)
                # Whatever was deleted while nobody listened.
                due, rested_at = True, 0.0
                while True:
                    if due and monotonic() >= rested_at:
                        size = await _rewrite(redis)
                        due, rested_at = False, monotonic() + max(_LEAST_REST_SECONDS, size / _BYTES_A_SECOND)
                    if deletion := await deletions.get_message(timeout=1):
                        due = due or bool(_PERSONAL.fullmatch(deletion["data"]))
        except connect.FAILURES as error:
            log.debug("deletions_unheard", extra={"cause": type(error).__name__})
            await asyncio.sleep(1)


async def finish(settings: Settings) -> None:
    """Also sweeps the pictures, which the caller does only every so often."""
    try:
        async with connect.client(settings.redis_url) as redis:
            await _rewrite(redis)
            pictures = PictureStore(redis, settings.picture_store)
            if pictures.bucket and pictures.bucket.folder:
                await PictureSweep(pictures, pictures.ask.one).everything()
    except (*connect.FAILURES, Unavailable) as error:
        advice = "What was deleted last is still in the data folder, until the game next starts."
        log.warning("deletions_on_disk", extra={"cause": type(error).__name__, "advice": advice})


async def _rewrite(redis: Redis) -> int:
    """Returns the file's new size."""
    async with asyncio.timeout(_REWRITE_SECONDS):
        # One that is under way may have begun before the deletion.
        await _size_at_rest(redis)
        await redis.bgrewriteaof()  # type: ignore[no-untyped-call]
        return await _size_at_rest(redis)


async def _size_at_rest(redis: Redis) -> int:
    while (info := await redis.info("persistence"))["aof_rewrite_in_progress"] or info[
        "aof_rewrite_scheduled"
    ]:
        await asyncio.sleep(_POLL_SECONDS)
    return int(info["aof_current_size"])
