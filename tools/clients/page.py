"""A bot that connects as the page does, in web/src/net/connection.ts.

A browser cannot see why a WebSocket failed or hangs, so the page asks the gateway over HTTP. Only if that is
ready does it take WebSockets for blocked, and poll.
"""

import asyncio
import contextlib
import time

from iconix_cli.bots.bot import Bot
from iconix_cli.bots.connection import Connection
from iconix_cli.bots.websocket import End, http_refusal
from tools.clients.http import HttpConnection
from tools.clients.lean_websocket import LeanConnection
from tools.clients.polling import UpgradingConnection

_HUNG_SECONDS, _HUNG_RETURNING_SECONDS = 6, 23
_PROBE_SECONDS, _HANDSHAKE_SECONDS = 10, 30
_REFUSALS_TO_POLL = 2
_READY, _HUNG = End("ready"), End("hung")


class Page(Bot):
    fell_back_to_polling = False
    _polls_next = False
    _websocket_worked = False
    _refusals = 0

    def new_connection(self) -> Connection:
        self.connection_kind = UpgradingConnection if self._polls_next else LeanConnection
        connection = super().new_connection()
        connection.patience = _HANDSHAKE_SECONDS
        self.fell_back_to_polling |= self._polls_next
        if not self._polls_next:
            patient = self.seated and self._websocket_worked
            self._loop.call_later(
                _HUNG_RETURNING_SECONDS if patient else _HUNG_SECONDS, self._notice_hang, connection
            )
        return connection

    async def back_off(self, end: End, failures: int) -> None:
        if self.connection and self.connection.opened:
            self._refusals, self._websocket_worked, self._polls_next = 0, not self._polls_next, False
        elif end is _HUNG:
            self._polls_next = True
            return
        else:
            end = await self._probe()
            self._refusals = self._refusals + 1 if end is _READY else 0
            if self._refusals == _REFUSALS_TO_POLL:
                self._polls_next = True
                return
        await super().back_off(end, failures)

    def _notice_hang(self, connection: Connection) -> None:
        if not connection.opened and not connection.closed.done():
            self._spawn(self._check_hang(connection))

    async def _check_hang(self, connection: Connection) -> None:
        asked = time.monotonic()
        if await self._probe() is _READY:
            await asyncio.sleep(0.5 + 2 * (time.monotonic() - asked))
            if not connection.opened:
                connection.close(_HUNG)

    async def _probe(self) -> End:
        path = f"{self.target.socket.path}?EIO=4&transport=polling&probe=1{'&seat=1' * self.seated}"
        with contextlib.suppress(OSError), contextlib.closing(HttpConnection(self.target)) as connection:
            status, headers, _ = await asyncio.wait_for(connection.request("GET", path), _PROBE_SECONDS)
            return _READY if status < 300 else http_refusal(status, headers.get("retry-after", ""))
        return End("unreachable")
