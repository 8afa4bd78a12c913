"""A process's pub/sub connection to one primary. It subscribes again by itself, but what it missed is lost.

On a cluster it uses sharded pub/sub, so that a message visits only the shard of its channel.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import Any

from redis.exceptions import MovedError

from iconix import metrics
from iconix.store.redis import raw_connection, servers
from iconix.store.redis.connection import RETRY_SECONDS, Connection, ignore
from iconix.store.redis.raw_connection import RawConnection
from iconix.store.redis.servers import Node

log = logging.getLogger(__name__)

Receiver = Callable[[bytes], None]

_PING_SECONDS = 1
_CONFIRMATION_SECONDS = 0.5


class Subscriber:
    def __init__(self, url: str, node: Node | None, connection: Connection) -> None:
        self.connected = False
        self.on_connected: Callable[[], None] = ignore
        self.on_moved: Callable[[MovedError], None] = ignore
        self._url = url
        self._node = node
        self._connection = connection
        self._subscribe = b"ssubscribe" if node else b"subscribe"
        self._unsubscribe = b"sunsubscribe" if node else b"unsubscribe"
        self._message = b"smessage" if node else b"message"
        self._raw: RawConnection | None = None
        self._receivers: dict[bytes, Receiver] = {}
        # Redis answers in order, so once a ping is answered, so is every request before it.
        self._pings: deque[asyncio.Future[None]] = deque()
        self._unconfirmed = False

    def subscribe(self, channel: str, receive: Receiver) -> None:
        self._receivers[channel.encode()] = receive
        if self._raw is not None:
            self._raw.write(self._subscribe, channel)
            self._unconfirmed = True

    def unsubscribe(self, channel: str) -> None:
        del self._receivers[channel.encode()]
        if self._raw is not None:
            self._raw.write(self._unsubscribe, channel)

    async def confirmed(self) -> None:
        """Wait a moment for Redis to confirm every subscription so far. Position checks cover the rest."""
        if self._unconfirmed and self._raw is not None:
            self._ping(self._raw)
        if self._pings:
            await asyncio.wait([self._pings[-1]], timeout=_CONFIRMATION_SECONDS)

    def _ping(self, raw: RawConnection) -> asyncio.Future[None]:
        raw.write("PING")
        self._unconfirmed = False
        self._pings.append(asyncio.get_running_loop().create_future())
        return self._pings[-1]

    async def maintain(self) -> None:
        """Stay subscribed for good, to the Redis that the connection is on."""
        pool = servers.pool(self._url, self._node, read_timeout=None)
        try:
            while True:
                await self._connection.wait_up()
                try:
                    async with raw_connection.opened(pool, self._read) as raw:
                        await raw.serve(self._keep_subscribed(raw), lambda: bool(self._pings))
                except servers.FAILURES as error:
                    metrics.REDIS_ERRORS.inc()
                    level = logging.WARNING if self.connected else logging.DEBUG
                    log.log(level, "pubsub_lost", extra={"cause": type(error).__name__})
                finally:
                    self._raw, self.connected = None, False
                    self._pings.clear()
                await asyncio.sleep(RETRY_SECONDS)
        finally:
            await servers.close(pool)

    async def _keep_subscribed(self, raw: RawConnection) -> None:
        self._raw = raw
        for channel in self._receivers:
            raw.write(self._subscribe, channel)
        await asyncio.wait([self._ping(raw)])
        self.connected = True
        self.on_connected()
        while True:
            await asyncio.sleep(_PING_SECONDS)
            self._ping(raw)

    def _read(self, reply: Any) -> None:
        if self._raw is None:
            return
        if isinstance(reply, MovedError):
            self.on_moved(reply)
        elif isinstance(reply, Exception):
            self._raw.fail(reply)
        elif reply[0] == self._message:
            try:
                if receive := self._receivers.get(reply[1]):
                    receive(reply[2])
            except Exception:
                log.exception("message_handler_failed")
        # With no channel held, a ping is answered as on any other connection.
        elif reply[0] == b"pong" or reply == b"PONG":
            self._pings.popleft().set_result(None)
        elif reply[0] == b"sunsubscribe" and reply[1] in self._receivers:
            # The slot has left. Asking again is answered with where it went.
            self._raw.write(self._subscribe, reply[1])
