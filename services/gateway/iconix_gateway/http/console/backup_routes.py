"""Backups through the console. Another process does the work, so that no game waits for it."""

import asyncio
import contextlib
import multiprocessing
import shutil
import tempfile
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from typing import IO, Any, TypeVar

import msgspec
from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from iconix.decks.studio.refusals import Refused
from iconix.store import backup
from iconix_gateway.http.api.bodies import pieces
from iconix_gateway.http.console.access import AsOperator, InSettings, console_router

T = TypeVar("T")

router = console_router()

_MOST_BYTES = 1_000_000_000
_PIECE_BYTES = 256_000
_ONE_AT_A_TIME = asyncio.Lock()


def _run(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    return asyncio.run(work())


async def _in_another_process(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    try:
        return await asyncio.wrap_future(pool.submit(_run, work))
    finally:
        pool.shutdown(wait=False)


@contextlib.asynccontextmanager
async def _temporary_file() -> AsyncIterator[Path]:
    if _ONE_AT_A_TIME.locked():
        raise Refused("busy", "This gateway is in the middle of a backup or a restore. Try again soon.")
    try:
        async with _ONE_AT_A_TIME:
            with tempfile.TemporaryDirectory() as folder:
                yield Path(folder, "backup.gz")
    except (OSError, BrokenProcessPool) as error:
        text = "The gateway lacks the temporary space or the memory for this backup: use REDIS_URL for it."
        raise Refused("too_large", text) from error


async def _read(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        while piece := await asyncio.to_thread(file.read, _PIECE_BYTES):
            yield piece


@router.get("/backup", response_class=Response)
async def make_backup(operator: AsOperator, settings: InSettings) -> Response:
    """The header `X-Backup` has its counts, as JSON."""
    async with _temporary_file() as path:
        saved = await _in_another_process(partial(backup.save, settings, path))
        # A copy with no name, which goes when it is closed however the download ends.
        copy = tempfile.TemporaryFile()  # noqa: SIM115
        with path.open("rb") as file:
            await asyncio.to_thread(shutil.copyfileobj, file, copy)
    headers = {"X-Backup": msgspec.json.encode(saved._asdict()).decode(), "Content-Length": str(copy.tell())}
    copy.seek(0)
    await operator.did("backup_made")
    return StreamingResponse(_read(copy), headers=headers, media_type="application/gzip")


@router.post("/restore", response_class=Response)
async def restore(
    request: Request, operator: AsOperator, settings: InSettings, dry_run: bool = False
) -> Response:
    """The body is the file. The answer counts what was `added`, `present`, `expired` and `erased`."""
    async with _temporary_file() as path:
        with path.open("wb") as file:
            async for piece in pieces(request, _MOST_BYTES, "The backup"):
                await asyncio.to_thread(file.write, piece)
        restored = await _in_another_process(partial(backup.restore, settings, path, dry_run=dry_run))
    if not dry_run:
        await operator.did("backup_restored")
    return Response(msgspec.json.encode(restored), media_type="application/json")
