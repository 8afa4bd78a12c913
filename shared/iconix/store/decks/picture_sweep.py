"""Deleting the files that nothing points at: what expired, was removed, or was left by a writer that died.

The order of each look is what makes it safe: the files, then who is writing, then the pointers. A file that
was listed, and whose writer had finished, has by then its pointer or will never have one.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any

from iconix.store import keys
from iconix.store.decks import storage, studio
from iconix.store.decks.pictures import (
    CHANGED,
    SERVER_FOLDER,
    WRITER_SECONDS,
    WRITING,
    PictureStore,
    path_in,
    place_of,
)

log = logging.getLogger(__name__)

# Set while a caller sweeps everything, and for the rest after it.
SWEPT = "iconix:pictures:1:swept"
_SWEEPING_SECONDS = 600
_LEAST_REST_SECONDS = 30
_FILES_A_SECOND_OF_REST = 100
# Each sweep rewrites this file in its server's folder. A folder whose file is this old has lost its Redis.
_ALIVE, ABANDONED_SECONDS = "alive", 30 * 86_400
# A failover may lose Redis's last second, and so bring a pointer back.
_SETTLING_SECONDS = 3
_CHANGED_AT_ONCE = 50

Ask = Callable[..., Awaitable[Any]]


class PictureSweep:
    """`ask_rooms` reaches the keys beside the rooms', where logos are. Methods raise `Unavailable`."""

    def __init__(self, pictures: PictureStore, ask_rooms: Ask) -> None:
        assert pictures.bucket
        self._pictures, self._bucket, self._ask = pictures, pictures.bucket, pictures.ask.one
        self._hashes: dict[str, tuple[Ask, str]] = {
            "studio": (self._ask, studio.DECK),
            "added": (self._ask, storage.EDITION),
            "logos": (ask_rooms, keys.logos("")),
        }

    async def changed(self) -> None:
        settled = await self._pictures.now() - _SETTLING_SECONDS
        for owner in await self._ask("ZRANGEBYSCORE", CHANGED, 0, settled, "LIMIT", 0, _CHANGED_AT_ONCE):
            if await self._ask("ZREM", CHANGED, owner):
                await self._sweep(f"{await self._pictures.server()}/{owner.decode()}")

    async def everything_if_due(self) -> None:
        if await self._ask("SET", SWEPT, 1, "NX", "EX", _SWEEPING_SECONDS):
            files = 0
            try:
                files = await self.everything()
            finally:
                await self._ask(
                    "SET", SWEPT, 1, "EX", max(_LEAST_REST_SECONDS, files // _FILES_A_SECOND_OF_REST)
                )

    async def everything(self) -> int:
        """Gives the number of files that it looked at."""
        own, files = await self._pictures.server(), 0
        # Before any listing, since SeaweedFS makes a bucket, slowly, at the first bytes written to it.
        if (silence := await self._bucket.age(f"{own}/{_ALIVE}")) is None or silence > WRITER_SECONDS:
            await self._bucket.put(f"{own}/{_ALIVE}", b"alive\n")
        for folder in filter(SERVER_FOLDER.fullmatch, await self._bucket.folders()):
            if folder == own:
                files += await self._sweep(folder)
            elif (
                silence := await self._bucket.age(alive := f"{folder}/{_ALIVE}")
            ) is None or silence > ABANDONED_SECONDS:
                files += await self._sweep(folder, older_than=ABANDONED_SECONDS)
                await self._bucket.delete([alive] if silence else [])
            await asyncio.to_thread(self._bucket.delete_unfinished, folder, WRITER_SECONDS)
        return files

    async def _sweep(self, folder: str, older_than: float = -float("inf")) -> int:
        files = deleted = 0
        async for ages in self._bucket.listed(folder):
            unused = await self._unused([path for path, age in ages.items() if age > older_than])
            await self._bucket.delete(unused)
            files, deleted = files + len(ages), deleted + len(unused)
        if deleted:
            log.info("pictures_swept", extra={"files": deleted})
        return files

    async def _unused(self, paths: list[str]) -> list[str]:
        await self._ask("ZREMRANGEBYSCORE", WRITING, 0, await self._pictures.now())
        writers = {each.decode() for each in await self._ask("ZRANGE", WRITING, 0, -1)}
        by_owner: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        for path in paths:
            if (place := place_of(path)) and place.writer not in writers:
                by_owner[place.kind, place.owner][path] = place.field
        unused = []
        for (kind, owner), fields in by_owner.items():
            ask, prefix = self._hashes[kind]
            values = await ask("HMGET", prefix + owner, *fields.values())
            unused += [path for path, value in zip(fields, values, strict=True) if path_in(value) != path]
        return unused
