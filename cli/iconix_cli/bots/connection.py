"""One Socket.IO connection: its handshake, pings, events and acknowledgements."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol

import msgspec

from iconix_cli.bots.target import Target
from iconix_cli.bots.websocket import End, WebSocket

Json = dict[str, Any]
OnEvent = Callable[[str, Json], None]
# None means that the connection closed first, so the outcome is unknown.
OnReply = Callable[[Json | None], None]

SILENT = End("the server went silent")
# The largest and most frequent messages, and a bot has no use for them.
_UNREAD = (b'42["playerUpdate"', b'42["connectedPlayersUpdate"')
_decode, _encode = msgspec.json.decode, msgspec.json.encode


class Transport(Protocol):
    async def dial(self) -> None: ...

    def send(self, message: bytes) -> None: ...

    def abort(self) -> None: ...


class Connection:
    def __init__(self, target: Target, auth: Json, on_event: OnEvent) -> None:
        self._loop = asyncio.get_running_loop()
        self.closed: asyncio.Future[End] = self._loop.create_future()
        # Whether Engine.IO's handshake was answered.
        self.opened = False
        self.target = target
        self._auth = auth
        self._on_event = on_event
        self._replies: dict[int, OnReply] = {}
        self._asked = 0
        # The seconds of silence after which it gives up: first for the handshake, and then for a ping.
        self.patience = 20.0
        self._silence: asyncio.TimerHandle | None = None
        self._transport = self.new_transport()

    def new_transport(self) -> Transport:
        return WebSocket(self.target, self.receive, self.close)

    async def run(self) -> End:
        """Connects, and lasts as long as the connection does. No failure is raised."""
        self._expect_ping()
        dialling = self._loop.create_task(self._transport.dial())
        try:
            return await asyncio.shield(self.closed)
        finally:
            dialling.cancel()
            self.close(End("the run is over"))

    def send(self, event: str, data: Json, on_reply: OnReply | None = None) -> None:
        if on_reply is None:
            self._transport.send(b"42" + _encode((event, data)))
        elif self.closed.done():
            on_reply(None)
        else:
            self._asked += 1
            self._replies[self._asked] = on_reply
            self._transport.send(b"42%d%b" % (self._asked, _encode((event, data))))

    def close(self, end: End) -> None:
        if self.closed.done():
            return
        self.closed.set_result(end)
        if self._silence:
            self._silence.cancel()
        self._transport.abort()
        while self._replies:
            self._replies.popitem()[1](None)

    def receive(self, packet: bytes) -> None:
        kind = packet[:2]
        if kind == b"42":
            if not packet.startswith(_UNREAD):
                self._on_event(*_decode(packet[2:]))
        elif kind == b"43":
            start = packet.index(b"[")
            if on_reply := self._replies.pop(int(packet[2:start]), None):
                on_reply(_decode(packet[start:])[0])
        elif kind == b"2":
            self._transport.send(b"3")
            self._expect_ping()
        elif kind == b"0{":
            terms = _decode(packet[1:])
            self.opened = True
            self.patience = (terms["pingInterval"] + terms["pingTimeout"]) / 1000
            self._expect_ping()
            self._transport.send(b"40" + _encode(self._auth))
        elif kind == b"44":
            details = _decode(packet[2:]).get("data") or {}
            self.close(End("the server turned the connection away", retry_after(details)))
        elif kind in (b"1", b"41"):
            self.close(End("the server said goodbye"))

    def _expect_ping(self) -> None:
        if self._silence:
            self._silence.cancel()
        self._silence = self._loop.call_later(self.patience, self.close, SILENT)


def retry_after(refusal: Json) -> float | None:
    """The seconds that a busy server asks for."""
    millis = refusal.get("retryAfterMs")
    return None if millis is None else float(millis) / 1000
