"""One pipelined socket to Redis, taken over from redis-py once that has connected and logged in.

redis-py's client takes a connection and several awaits for each command, and reconnects without saying so.
This writes at once, keeps the order, and ends for good at the first sign of trouble. It and `servers.py` are
the only places that reach into redis-py.
"""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from typing import Any, NoReturn

import hiredis
from redis.asyncio import ConnectionPool
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.exceptions import InvalidResponse

from iconix.serving import until_one_ends
from iconix.store.redis import servers
from iconix.store.redis.slots import REDIRECTIONS

log = logging.getLogger(__name__)

Word = str | bytes | int

_TICK = 0.25


class RawConnection(asyncio.Protocol):
    """`on_reply` gets each reply. Any error but a cluster's redirection ends the connection."""

    def __init__(self, pool: ConnectionPool, connection: Any, on_reply: Callable[[Any], None]) -> None:
        self._pool = pool
        self._connection = connection
        self._on_reply = on_reply
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader(InvalidResponse, connection._parser.parse_error)
        self._failure: asyncio.Future[Exception] = self._loop.create_future()
        self._unsent: list[bytes] = []
        self._silent_ticks = 0
        self._transport: asyncio.Transport = connection._writer.transport
        self._transport.set_protocol(self)

    def write(self, *command: Word) -> None:
        """Commands written in one turn of the event loop go out together."""
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(hiredis.pack_command(command))  # type: ignore[arg-type]

    def _flush(self) -> None:
        if not self._transport.is_closing():
            self._transport.write(b"".join(self._unsent))
        self._unsent.clear()

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        self._reader.feed(data)
        while not self._failure.done() and (reply := self._reader.gets()) is not False:
            if isinstance(reply, Exception) and not isinstance(reply, REDIRECTIONS):
                self.fail(reply)
            else:
                self._on_reply(reply)

    def connection_lost(self, exc: Exception | None) -> None:
        self.fail(ConnectionError("Redis closed the connection."))

    def fail(self, error: Exception) -> None:
        if not self._failure.done():
            self._failure.set_result(error)

    async def serve(self, job: Coroutine[Any, Any, None], waiting: Callable[[], bool]) -> None:
        """Run `job` until the connection fails, and raise why. `waiting` says whether a reply is due."""
        await until_one_ends(job, self._failed(), self._expect_replies(waiting), self._expect_primary())

    async def _failed(self) -> NoReturn:
        raise await self._failure

    async def _expect_replies(self, waiting: Callable[[], bool]) -> None:
        """It counts turns rather than seconds, so a process that was itself frozen does not blame Redis."""
        while self._silent_ticks * _TICK <= servers.DEADLINE:
            await asyncio.sleep(_TICK)
            self._silent_ticks = self._silent_ticks + 1 if waiting() else 0
        raise TimeoutError

    async def _expect_primary(self) -> None:
        """Raise `ConnectionError` once the Sentinels name another primary. The old one may still answer."""
        pool = self._pool
        if not isinstance(pool, SentinelConnectionPool):
            await asyncio.Event().wait()
            return
        ours = primary = (self._connection.host, self._connection.port)
        while primary == ours:
            await asyncio.sleep(1)
            try:
                primary = await pool.sentinel_manager.discover_master(pool.service_name)
            except servers.FAILURES as error:
                log.debug("sentinels_silent", extra={"cause": type(error).__name__})
        raise ConnectionError


@contextlib.asynccontextmanager
async def opened(
    pool: ConnectionPool,
    on_reply: Callable[[Any], None],
    prepare: Callable[[Any], Awaitable[None]] | None = None,
) -> AsyncIterator[RawConnection]:
    """`prepare` gets redis-py's connection before it is taken over."""
    connection = pool.make_connection()  # type: ignore[no-untyped-call]
    try:
        async with asyncio.timeout(2 * servers.DEADLINE):
            await connection.connect()
            if prepare:
                await prepare(connection)
        yield RawConnection(pool, connection, on_reply)
    finally:
        if connection._writer is not None:
            # Whatever is unsent was already reported as `unavailable`.
            connection._writer.transport.abort()
        await connection.disconnect(nowait=True)
