"""One Engine.IO connection, on polling or a WebSocket: its packets, pings, upgrade and end.

Sending never waits. A slow reader, one whose unsent output passes the bound, is dropped.
"""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Protocol

from iconix.settings import Settings
from iconix_gateway import metrics
from iconix_gateway.http.client_info import Client
from iconix_gateway.transport import answers, packets
from iconix_gateway.transport.answers import Respond
from iconix_gateway.transport.packets import Frame, Incoming
from iconix_gateway.transport.polling import PollBuffer
from iconix_gateway.transport.request import Request
from iconix_gateway.transport.websocket import WebSocket

# A client that vanishes without closing is noticed within the sum of these.
PING_INTERVAL = 15
PING_TIMEOUT = 20
_CONNECT_SECONDS = 30
_UPGRADE_SECONDS = 10
_LAST_POLL_SECONDS = 5
_TIMER_STEP_SECONDS = 0.1
# Commands have their own limit. This one is for every other packet and frame.
_NOISE_PER_PING = 1000

_PING, _CLOSE = packets.frame(packets.PING), packets.frame(packets.CLOSE)
_OVERLAP = answers.text(400, b"This connection already had a poll waiting, and is now closed.")
_NONSENSE = answers.text(400, b"That is not an Engine.IO payload. The connection is now closed.")

# A frame, or what will make one when its turn comes.
Deferred = Frame | Callable[[], Frame | None]


class Receiver(Protocol):
    def submit(self, incoming: Incoming) -> None: ...
    def close(self) -> None: ...


class Owner(Protocol):
    def on_namespace_packet(self, connection: "ClientConnection", packet: bytes) -> None: ...
    def on_end(self, connection: "ClientConnection") -> None: ...
    def forget(self, connection: "ClientConnection") -> None: ...


def _discard(_: bytes) -> None:
    pass


class ClientConnection:
    """`deferred` is what a crowd's fan-out has yet to write. It goes ahead of anything sent after it."""

    def __init__(self, owner: Owner, sid: str, client: Client) -> None:
        self.sid = sid
        self.client = client
        self.opened_at = monotonic()
        self.receiver: Receiver | None = None
        self.deferred: tuple[Deferred, ...] = ()
        self.closing = False
        self._owner = owner
        self._websocket: WebSocket | None = None
        self._polling: PollBuffer | None = None
        # A WebSocket that is on trial to replace polling, and whether it has passed.
        self._candidate: WebSocket | None = None
        self._probed = False
        self._write: Callable[[bytes], None] = _discard
        self._timer = asyncio.get_running_loop().call_later(_CONNECT_SECONDS, self.end)
        self._pinged = False
        self._noise = 0

    @property
    def transport(self) -> str:
        return "polling" if self._websocket is None else "websocket"

    def use_polling(self, max_backlog: int) -> None:
        self._polling = PollBuffer(max_backlog, self.fall_behind)
        self._write = self._polling.write

    def use_websocket(self, websocket: WebSocket) -> None:
        polling, self._polling, self._candidate = self._polling, None, None
        self._websocket, self._write = websocket, websocket.write
        for frame in polling.take_all() if polling else ():
            self._write(frame)

    def adopt(self, receiver: Receiver) -> None:
        self.receiver = receiver
        self._await_next_ping()

    # Sending

    def post(self, frame: Frame) -> None:
        if self.deferred:
            self.send_deferred()
        self._write(frame)

    def send_deferred(self) -> None:
        deferred, self.deferred = self.deferred, ()
        for item in deferred:
            if not self.closing and (frame := item if isinstance(item, bytes) else item()):
                self.post(frame)

    def poll(self, respond: Respond) -> None:
        polling = self._polling
        if polling is None or (self.closing and polling.empty):
            respond(answers.GONE)
        elif polling.holding:
            # A packet could go to either, and be lost with the one that the client has given up.
            self._end_abruptly(packets.CLOSE)
            respond(_OVERLAP)
        elif self._probed:
            respond(answers.text(200, packets.NOOP))
        else:
            polling.hold(respond)
            if self.closing and polling.empty:
                self._owner.forget(self)

    # Receiving

    def take_payload(self, body: bytes, respond: Respond) -> None:
        received = body.split(packets.SEPARATOR)
        if self._polling is None or self.closing:
            respond(answers.GONE)
        elif packets.is_text(body) and all(map(packets.is_packet, received)):
            for packet in received:
                self.take(packet, None)
            respond(answers.OK)
        else:
            self._end_abruptly(packets.CLOSE)
            respond(_NONSENSE)

    def take(self, packet: bytes, websocket: WebSocket | None) -> None:
        if self.closing:
            return
        if websocket is not None and websocket is not self._websocket:
            self._continue_upgrade(websocket, packet)
        elif self.receiver is not None and (incoming := packets.incoming(packet)):
            self.receiver.submit(incoming)
        else:
            self.count_noise()
            self._take_other(packet)

    def _take_other(self, packet: bytes) -> None:
        if packet == packets.PONG:
            if self._pinged:
                self._await_next_ping()
        elif packet == packets.CLOSE:
            self._end_abruptly(packets.NOOP)
        elif packet[:2] in packets.NAMESPACE_PACKETS:
            self._owner.on_namespace_packet(self, packet[1:])
        elif not packets.is_packet(packet) or (self.receiver is None and packet[:1] == packets.MESSAGE):
            self.end()

    def count_noise(self) -> None:
        self._noise += 1
        if self._noise > _NOISE_PER_PING:
            self.end()

    # Liveness

    def _await_next_ping(self) -> None:
        self._pinged = False
        self._set_timer(PING_INTERVAL, self._ping)

    def _ping(self) -> None:
        self._pinged, self._noise = True, 0
        self._set_timer(PING_TIMEOUT, self.end)
        self.post(_PING)

    def _set_timer(self, seconds: float, action: Callable[[], None]) -> None:
        if not self.closing:
            self._timer.cancel()
            loop = asyncio.get_running_loop()
            # Timers that fall close together share a wake-up.
            self._timer = loop.call_later(seconds - loop.time() % _TIMER_STEP_SECONDS, action)

    # The upgrade from polling

    def try_upgrade(self, request: Request, settings: Settings) -> bool:
        if self._polling is None or self._candidate is not None or self.closing:
            return False
        self._candidate = request.accept_websocket(self, settings)
        asyncio.get_running_loop().call_later(_UPGRADE_SECONDS, self._give_up_on, self._candidate)
        return True

    def _continue_upgrade(self, websocket: WebSocket, packet: bytes) -> None:
        if websocket is not self._candidate or self._polling is None:
            return
        if packet == packets.PING + b"probe" and not self._probed:
            self._probed = True
            websocket.write(packets.frame(packets.PONG + b"probe"))
            self._polling.release(packets.NOOP)
        elif packet == packets.UPGRADE and self._probed:
            self.use_websocket(websocket)
        else:
            self._give_up_on(websocket)

    def _give_up_on(self, websocket: WebSocket) -> None:
        if websocket is self._candidate:
            self._candidate, self._probed = None, False
            websocket.finish()

    def lose(self, websocket: WebSocket) -> None:
        if websocket is self._websocket:
            self.end()
        else:
            self._give_up_on(websocket)

    # Ending

    def fall_behind(self) -> None:
        if not self.closing:
            metrics.SLOW_READERS.inc()
            self.deferred = ()
            self.end()

    def end(self) -> None:
        """Close the connection in the way after which a client reconnects."""
        if self.closing:
            return
        self.closing = True
        self._timer.cancel()
        self.post(_CLOSE)
        self._write = _discard
        loop = asyncio.get_running_loop()
        if self._candidate is not None:
            self._give_up_on(self._candidate)
        if self._websocket is not None:
            self._websocket.finish()
        # Not from within a broadcast, which may be what found the reader slow.
        loop.call_soon(self._owner.on_end, self)
        loop.call_later(_LAST_POLL_SECONDS if self._polling else 0, self._owner.forget, self)

    def _end_abruptly(self, last_packet: bytes) -> None:
        """With no last poll for what is unsent."""
        polling, self._polling = self._polling, None
        if polling is not None:
            polling.release(last_packet)
        self.end()
