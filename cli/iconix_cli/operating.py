"""Doing an operator's work through a server's console if one is named, and otherwise straight in Redis."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from redis.asyncio import Redis

from iconix import serving
from iconix.decks.studio.refusals import Refused
from iconix.errors import PicturesUnavailable, StartupError, Unavailable
from iconix.redis_url import parse_redis_url
from iconix.settings import Settings
from iconix.store.console.operator import Operator, Stores
from iconix.store.decks import pictures
from iconix.store.redis import connect
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms.commits import Rooms
from iconix_cli.remote import Remote

T = TypeVar("T")
Work = Callable[[Operator | Remote], Awaitable[T]]

# Longer than a gateway waits: a picture may be on its way up a home connection.
_READ_TIMEOUT = 60.0
_CONNECTING_SECONDS = 10


def operate(server: str | None, work: Work[T]) -> T:
    async def run() -> T:
        return await (work(Remote(server)) if server else _in_redis(work))

    return asyncio.run(run())


async def _in_redis(work: Work[T]) -> T:
    settings = Settings.from_env()
    url, where = settings.redis_url, parse_redis_url(settings.redis_url)
    if not await connect.check(url):
        raise StartupError(
            f"Redis at {where} does not answer: set REDIS_URL to the one that the game uses, or give "
            "--server. `iconix play` prints its own."
        )
    connections, primaries = connect.pool(url, read_timeout=_READ_TIMEOUT), Primaries(url)
    maintaining = serving.spawn(primaries.maintain())
    try:
        async with asyncio.timeout(_CONNECTING_SECONDS):
            while not all(partition.up for partition in primaries.partitions):
                await asyncio.sleep(0.02)
        redis = Redis(connection_pool=connections)
        stores = Stores.of(Rooms(primaries, settings), redis, await pictures.for_a_command(redis, settings))
        return await work(Operator(stores))
    except PicturesUnavailable as error:
        raise pictures.failure(error) from None
    except Refused as refused:
        raise StartupError(str(refused)) from None
    except (Unavailable, TimeoutError):
        raise StartupError(f"Redis at {where} failed part-way. No deck is half-changed: try again.") from None
    finally:
        await serving.cancel_until_done([maintaining])
        await connect.close(connections)
