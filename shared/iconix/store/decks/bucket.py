"""The S3 bucket or folder of ICONIX_PICTURE_STORE. Only a process that has one imports this, and obstore."""

import asyncio
import contextlib
import logging
import os
import re
import time
from collections.abc import AsyncIterator
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from obstore.exceptions import BaseError
from obstore.store import LocalStore, S3Store

from iconix.errors import PicturesUnavailable, StartupError
from iconix.metrics import PICTURE_STORE_FAILURES

log = logging.getLogger(__name__)

_AT_ONCE = 16
_LISTED_AT_ONCE = 1000
_WARNING_SECONDS = 60
# obstore writes a file under its name and `#1`, and leaves that out of listings.
_UNFINISHED = re.compile(r".*#\d+")


class Bucket:
    """Methods raise `PicturesUnavailable` if they fail, or take longer than `seconds`."""

    def __init__(self, url: str, seconds: float) -> None:
        self._seconds = seconds
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._warned_at = -float("inf")
        self.folder = Path(url2pathname(urlsplit(url).path)) if url.startswith("file:") else None
        try:
            self._store = self._open(url)
        except (BaseError, OSError, ValueError) as error:
            raise StartupError(f"ICONIX_PICTURE_STORE cannot be opened: {_cause(error)}.") from None

    def _open(self, url: str) -> LocalStore | S3Store:
        if self.folder:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            return LocalStore(self.folder, automatic_cleanup=True)
        return S3Store.from_url(
            url,
            # Only an endpoint that the operator wrote with http:// is reached that way.
            client_options={"allow_http": True, "timeout": timedelta(seconds=self._seconds)},
            retry_config={"max_retries": 2, "retry_timeout": timedelta(seconds=self._seconds)},
        )

    async def put(self, path: str, body: bytes) -> None:
        async with self._asking("put"):
            await self._store.put_async(path, body, use_multipart=False)
            if self.folder:
                await asyncio.to_thread(_flush, self.folder / path)

    async def get(self, path: str) -> bytes | None:
        async with self._asking("get"):
            with contextlib.suppress(FileNotFoundError):
                return bytes(await (await self._store.get_async(path)).bytes_async())
        return None

    async def age(self, path: str) -> float | None:
        """In seconds, if it is there."""
        async with self._asking("get"):
            with contextlib.suppress(FileNotFoundError):
                return time.time() - (await self._store.head_async(path))["last_modified"].timestamp()
        return None

    async def delete(self, paths: list[str]) -> None:
        for start in range(0, len(paths), _AT_ONCE):
            async with self._asking("delete"):
                # Someone else is deleting too. The next sweep takes whatever both left.
                with contextlib.suppress(FileNotFoundError):
                    await self._store.delete_async(paths[start : start + _AT_ONCE])

    async def folders(self) -> list[str]:
        async with self._asking("list"):
            return list((await self._store.list_with_delimiter_async())["common_prefixes"])

    async def listed(self, folder: str) -> AsyncIterator[dict[str, float]]:
        """Each path's age in seconds, a page at a time."""
        pages = self._store.list(folder, chunk_size=_LISTED_AT_ONCE)
        while True:
            async with self._asking("list"):
                page = await anext(pages, None)
            if page is None:
                return
            yield {each["path"]: time.time() - each["last_modified"].timestamp() for each in page}

    def delete_unfinished(self, folder: str, seconds: float) -> None:
        """Files that a process was killed while writing, so long ago. S3 has none. It blocks."""
        for path in (self.folder / folder).rglob("*#*") if self.folder else ():
            with contextlib.suppress(FileNotFoundError):
                if _UNFINISHED.fullmatch(path.name) and time.time() - path.stat().st_mtime > seconds:
                    path.unlink()

    @contextlib.asynccontextmanager
    async def _asking(self, action: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self._seconds), self._turns:
                yield
        except (BaseError, OSError) as error:
            PICTURE_STORE_FAILURES.labels(action).inc()
            if time.monotonic() - self._warned_at > _WARNING_SECONDS:
                self._warned_at = time.monotonic()
                log.warning("picture_store_fails", extra={"action": action, "cause": _cause(error)})
            raise PicturesUnavailable(_cause(error)) from error


def _flush(path: Path) -> None:
    """So that after a power cut Redis names no file that the disk never got."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _cause(error: Exception) -> str:
    """Not its whole text, which has a deck's id."""
    if named := re.search(r"<Code>(\w+)</Code>|([A-Z][\w ]+) \(os error|(Connection refused)", str(error)):
        return next(filter(None, named.groups()))
    return getattr(error, "strerror", None) or type(error).__name__
