"""Engine.IO's long-polling, which the page falls back on where WebSockets do not get through."""

import asyncio
from collections.abc import Callable

import msgspec

from iconix.serving import spawn
from iconix_cli.bots.connection import Connection, Json, OnEvent, Transport
from iconix_cli.bots.target import Target
from iconix_cli.bots.websocket import End
from iconix_cli.probe.fetching import Failure, Fetcher

_SEPARATOR, _CLOSE = b"\x1e", b"1"
# A gateway answers a poll within 25 seconds.
_POLL_SECONDS = 30


class _Polling:
    def __init__(
        self,
        fetcher: Fetcher,
        address: str,
        on_message: Callable[[bytes], None],
        on_end: Callable[[End], None],
    ) -> None:
        self._fetcher = fetcher
        self._url = f"{address}/socket.io/?EIO=4&transport=polling"
        self._on_message = on_message
        self._on_end = on_end
        self._in_order = asyncio.Lock()
        self._opened = False

    async def dial(self) -> None:
        try:
            while True:
                payload = await self._fetcher.fetch(self._url, "text/plain", seconds=_POLL_SECONDS)
                for packet in payload.body.split(_SEPARATOR):
                    if packet.startswith(b"0{"):
                        self._url += f"&sid={msgspec.json.decode(packet[1:])['sid']}"
                        self._opened = True
                    self._on_message(packet)
        except Failure as failure:
            self._on_end(End(str(failure).rstrip(".")))

    def send(self, message: bytes) -> None:
        spawn(self._post(message))

    def abort(self) -> None:
        # It also ends the poll that a thread is waiting on.
        if self._opened:
            self.send(_CLOSE)

    async def _post(self, message: bytes) -> None:
        try:
            async with self._in_order:
                await self._fetcher.fetch(self._url, "text", message)
        except Failure as failure:
            self._on_end(End(str(failure).rstrip(".")))


class PollingConnection(Connection):
    def __init__(self, fetcher: Fetcher, target: Target, auth: Json, on_event: OnEvent) -> None:
        self._fetcher = fetcher
        super().__init__(target, auth, on_event)

    def new_transport(self) -> Transport:
        return _Polling(self._fetcher, self.target.address, self.receive, self.close)
