"""A process's connection to one primary. Replies come in the order asked; while it is down, requests fail."""

import asyncio
import contextlib
import logging
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from redis.exceptions import AskError, TryAgainError

from iconix.errors import Unavailable
from iconix.store import scripts
from iconix.store.redis import raw_connection, rights, servers
from iconix.store.redis.clock import Clock
from iconix.store.redis.outages import OutageLog
from iconix.store.redis.raw_connection import RawConnection, Word
from iconix.store.redis.servers import Node

log = logging.getLogger(__name__)

# Called with the reply, or with an `Unavailable`.
Done = Callable[[Any], None]

RETRY_SECONDS = 0.25


def ignore(*_: object) -> None:
    pass


class Request(Struct, frozen=True):
    """`key` says where it goes. A script's reply starts with Redis's time. `asked_at` is monotonic."""

    key: str
    command: tuple[Word, ...]
    done: Done
    is_script: bool
    asked_at: float


ASKING = Request("", ("ASKING",), ignore, False, 0)


class Connection:
    """It is `starting` until its first attempt has ended, and requests wait for that."""

    def __init__(self, url: str, node: Node | None, probe_key: Callable[[], str | None]) -> None:
        self.clock = Clock()
        self.starting = True
        self.on_change: Callable[[], None] = ignore
        self.on_redirection: Callable[[Connection, Request, Exception], None] = ignore
        self._url = url
        self.node = node
        self._probe_key = probe_key
        self._raw: RawConnection | None = None
        self._waiting: deque[Request] = deque()
        self._up = asyncio.Event()
        self._outages = OutageLog(url, node)

    @property
    def up(self) -> bool:
        return self._raw is not None

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    async def wait_up(self) -> None:
        while not self.up:
            await self._up.wait()

    def send(self, request: Request) -> None:
        """`done` is always called later, never from within `send`."""
        if self._raw is not None:
            self._waiting.append(request)
            self._raw.write(*request.command)
        elif self.starting:
            self._waiting.append(request)
        else:
            asyncio.get_running_loop().call_soon(request.done, Unavailable())

    def fail(self, error: Exception) -> None:
        if self._raw is not None:
            self._raw.fail(error)

    async def maintain(self) -> None:
        """Keep the connection up for good. Any error, a full or read-only Redis too, is an outage."""
        pool = servers.pool(self._url, self.node, read_timeout=None)
        try:
            while True:
                try:
                    async with raw_connection.opened(pool, self._deliver, self._prepare) as raw:
                        await raw.serve(self._offer(raw), lambda: self.busy)
                except servers.FAILURES as error:
                    self._outages.failed(error)
                finally:
                    self._withdraw()
                await asyncio.sleep(RETRY_SECONDS)
        finally:
            await servers.close(pool)

    async def _prepare(self, connection: Any) -> None:
        """Prove that Redis takes our writes, load the scripts and read its clock."""
        if key := self._probe_key():
            await rights.require(connection, key, clustered=self.node is not None)
            # A slot that is on the move says nothing against the server.
            with contextlib.suppress(AskError, TryAgainError):
                await servers.ask(connection, "SET", key, 1, "PX", 1000)
        loads = [("SCRIPT", "LOAD", script.source) for script in scripts.ALL]
        await connection.send_packed_command(connection.pack_commands(loads))
        for _ in loads:
            await connection.read_response()
        asked_at = time.monotonic()
        seconds, microseconds = await servers.ask(connection, "TIME")
        self.clock.observe(int(seconds) * 1000 + int(microseconds) // 1000, asked_at)

    async def _offer(self, raw: RawConnection) -> None:
        self._outages.ended()
        self._raw, self.starting = raw, False
        for request in self._waiting:
            raw.write(*request.command)
        self._up.set()
        self.on_change()
        try:
            await asyncio.Event().wait()
        finally:
            self._withdraw()

    def _withdraw(self) -> None:
        if self.up or self.starting:
            self._raw, self.starting = None, False
            self._up.clear()
            self.on_change()
        while self._waiting:
            deliver(self._waiting.popleft().done, Unavailable())

    def _deliver(self, reply: Any) -> None:
        # Nothing waits for a reply that comes as the connection is being given up.
        if self._waiting:
            request = self._waiting.popleft()
            if isinstance(reply, Exception):
                self.on_redirection(self, request, reply)
                return
            if request.is_script:
                self.clock.observe(reply.pop(0), request.asked_at)
            deliver(request.done, reply)


def deliver(done: Done, reply: object) -> None:
    try:
        done(reply)
    except Exception:
        log.exception("reply_handler_failed")


def promise() -> tuple[asyncio.Future[Any], Done]:
    """A future, and the `Done` that settles it."""
    future = asyncio.get_running_loop().create_future()

    def done(reply: object) -> None:
        if future.cancelled():
            return
        if isinstance(reply, Exception):
            future.set_exception(reply)
        else:
            future.set_result(reply)

    return future, done
