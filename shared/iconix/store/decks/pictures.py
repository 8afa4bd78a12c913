"""Where uploaded pictures and logos are kept.

Each is a field of its owner's hash in Redis. The field's value is the picture or, with ICONIX_PICTURE_STORE,
a *pointer* to a file in the bucket: `@SIZE PATH`. No WebP or gzip file starts with `@`.

Two rules keep the stores in step, whenever a process dies. A file is written before its pointer, under a path
that is never used again. And only `picture_sweep.py` deletes a file: one that no field points at, and that
is not being written.

    iconix:pictures:1:server    this server's folder in the bucket
    iconix:pictures:1:writing   sorted set: a writer (its id is in its files' names) -> when it counts as dead
    iconix:pictures:1:changed   sorted set: `KIND/OWNER` -> when it lost a picture
"""

import asyncio
import contextlib
import logging
import os
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from iconix.errors import PicturesUnavailable, StartupError, Unavailable
from iconix.settings import Settings
from iconix.store.decks.asking import Asker
from iconix.store.decks.cache import Cache

if TYPE_CHECKING:
    from iconix.store.decks.bucket import Bucket

log = logging.getLogger(__name__)

SERVER, WRITING, CHANGED = (f"iconix:pictures:1:{name}" for name in ("server", "writing", "changed"))
SERVER_FOLDER = re.compile(r"iconix-[0-9a-f]{12}")
# A writer gives up long before it is taken for dead.
WRITER_SECONDS, _GIVING_UP_SECONDS = 3600, 540
LONGEST_POINTER = 200
# In the data folder of `iconix play`.
PLAY_FOLDER = "uploaded-pictures"
_PATH = re.compile(r"[^/]+/(studio|added|logos)/([\w-]+)/([0-9a-f]{12})-([\w.]+)")
_CACHE_BYTES = 32_000_000
_CHANGED_KEPT = 1000
_AT_ONCE = 8

T = TypeVar("T")
Kind = Literal["studio", "added", "logos"]


class Place(NamedTuple):
    """The field that a file was written for. `owner` names a deck, an edition or a logo's game."""

    kind: str
    owner: str
    writer: str
    field: str


def place_of(path: str) -> Place | None:
    """None for a file that the game did not write."""
    named = _PATH.fullmatch(path)
    return Place(named[1], named[2], named[3], named[4].replace("_", ":")) if named else None


def is_picture(field: str) -> bool:
    return field.endswith((".webp", ".svg"))


def path_in(value: bytes | None) -> str | None:
    return value.decode().partition(" ")[2] if value and value.startswith(b"@") else None


def size_of(value: bytes) -> int:
    return int(value[1:].partition(b" ")[0]) if path_in(value) else len(value)


class PictureStore:
    """With no `url`, pictures stay in Redis. Methods raise `Unavailable`."""

    def __init__(self, redis: Redis, url: str | None, *, seconds: float = 5) -> None:
        self.ask = Asker(redis)
        self.bucket: Bucket | None = None
        self._cache = Cache(_CACHE_BYTES)
        if url:
            from iconix.store.decks import bucket

            self.bucket = bucket.Bucket(url, seconds)

    async def read(self, value: bytes | None) -> bytes | None:
        """What a field's value stands for."""
        path = path_in(value)
        return await self._cache.get(path, self._fetch) if path else value or None

    async def read_all(self, values: Iterable[bytes]) -> list[bytes | None]:
        return await _some_at_a_time(map(self.read, values))

    @contextlib.asynccontextmanager
    async def writing(
        self, kind: Kind, owner: str, fields: Mapping[str, bytes]
    ) -> AsyncIterator[dict[str, bytes]]:
        """Gives the values that these fields are to have. Write them to Redis before the block ends."""
        pictures = [field for field in fields if is_picture(field)]
        if not (self.bucket and pictures):
            yield dict(fields)
            return
        writer, folder = secrets.token_hex(6), f"{await self.server()}/{kind}/{owner}"
        paths = {field: f"{folder}/{writer}-{field.replace(':', '_')}" for field in pictures}
        try:
            async with asyncio.timeout(_GIVING_UP_SECONDS):
                dead_at = await self.now() + WRITER_SECONDS
                await self.ask.together(
                    ("ZADD", WRITING, dead_at, writer), ("EXPIRE", WRITING, WRITER_SECONDS)
                )
                await _some_at_a_time(self.bucket.put(path, fields[f]) for f, path in paths.items())
                yield {**fields} | {f: f"@{len(fields[f])} {path}".encode() for f, path in paths.items()}
        except TimeoutError:
            raise PicturesUnavailable("TimeoutError") from None
        except PicturesUnavailable:
            await self._finish(writer)
            raise
        # After any other failure a pointer may still be on its way to Redis, so the entry is left to lapse.
        await self._finish(writer)

    async def sweep_soon(self, kind: Kind, owner: str) -> None:
        """Call it when a picture has gone. It only hastens what the sweep of everything would do."""
        if self.bucket:
            try:
                if await self.ask.one("ZCARD", CHANGED) < _CHANGED_KEPT:
                    entry = ("ZADD", CHANGED, await self.now(), f"{kind}/{owner}")
                    await self.ask.together(entry, ("EXPIRE", CHANGED, WRITER_SECONDS))
            except Unavailable:
                log.debug("pictures_left_to_the_sweep")

    async def server(self) -> str:
        """Random, so that two servers with one bucket never take each other's files for unused."""
        while not (folder := await self.ask.one("GET", SERVER)):
            await self.ask.one("SET", SERVER, f"iconix-{secrets.token_hex(6)}", "NX")
        return str(folder.decode())

    async def now(self) -> int:
        return int((await self.ask.one("TIME"))[0])

    async def _finish(self, writer: str) -> None:
        try:
            await self.ask.one("ZREM", WRITING, writer)
        except Unavailable:
            log.debug("picture_writer_left_to_lapse")

    async def _fetch(self, path: str) -> bytes | None:
        if not self.bucket:
            advice = "Set ICONIX_PICTURE_STORE here, as it is for the process that stored this picture."
            log.warning("picture_store_not_set", extra={"advice": advice})
            raise PicturesUnavailable("ICONIX_PICTURE_STORE is not set")
        if (body := await self.bucket.get(path)) is None:
            advice = "ICONIX_PICTURE_STORE may name the wrong place, or something else deletes its files."
            log.warning("picture_missing", extra={"advice": advice})
        return body


async def for_a_command(redis: Redis, settings: Settings) -> PictureStore:
    """Given only the private Redis of `iconix play`, it finds that game's folder."""
    url = settings.picture_store
    if not url and settings.redis_url.startswith("unix:"):
        # Another Redis may forbid the question.
        with contextlib.suppress(ResponseError):
            folder = Path((await redis.config_get("dir"))["dir"], PLAY_FOLDER)
            url = folder.as_uri() if os.access(folder, os.W_OK) else None
    # A picture may be on its way up a home connection.
    return PictureStore(redis, url, seconds=60)


def failure(error: PicturesUnavailable) -> StartupError:
    return StartupError(
        f"The picture store failed ({error}). Nothing is half made: check that ICONIX_PICTURE_STORE and the "
        "AWS_* variables are as the game has them, and run this again."
    )


async def _some_at_a_time(requests: Iterator[Awaitable[T]]) -> list[T]:
    """It stops at the first failure, once those under way have ended."""
    results = []
    while batch := list(islice(requests, _AT_ONCE)):
        for outcome in await asyncio.gather(*batch, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
            results.append(outcome)
    return results
