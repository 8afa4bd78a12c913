"""An HTTP socket: uvicorn's protocol, counted against the gateway's capacity and closed if it is silent."""

import asyncio
import math
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from iconix.settings import Settings
from iconix.web import KEEP_ALIVE_SECONDS
from iconix_gateway.admission.capacity import Capacity
from iconix_gateway.admission.queue import AdmissionQueue
from iconix_gateway.admission.refusals import Refusals
from iconix_gateway.transport.endpoint import Endpoint
from iconix_gateway.transport.exchange import Answer
from iconix_gateway.transport.input_batching import InputBatching

# uvicorn waits for ever for a first request, and for the end of one that has begun.
REQUEST_SECONDS = 20
_CHECK_SECONDS = 2
# Nor has its parser a limit on the request line and headers. They may take this much past their first read.
_HEAD_BYTES = 32768


def serialize(answer: Answer) -> bytes:
    lines = [b"%b: %b\r\n" % header for header in answer.headers]
    length = b"" if answer.status == 204 else b"content-length: %d\r\n" % len(answer.body)
    return b"".join([STATUS_LINE[answer.status], *lines, length, b"\r\n", answer.body])


@dataclass
class HttpSockets:
    """What a gateway's sockets share."""

    settings: Settings
    capacity: Capacity
    refusals: Refusals
    queue: AdmissionQueue
    endpoint: Endpoint
    batching: InputBatching
    open: set["HttpSocket"] = field(default_factory=set)

    async def close_overdue(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            now = monotonic()
            for socket in [socket for socket in self.open if socket.request_due < now]:
                socket.transport.abort()


class HttpSocket(HttpToolsProtocol):
    def __init__(
        self, sockets: HttpSockets, address: str | None, already_read: bytes, **uvicorn_options: Any
    ) -> None:
        super().__init__(**uvicorn_options)
        self.sockets = sockets
        self.request_due = math.inf
        self._address = address
        self._already_read = already_read
        self.head_bytes: int | None = None
        sockets.capacity.take(address)
        sockets.open.add(self)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.request_due = monotonic() + REQUEST_SECONDS
        if self._already_read:
            self.data_received(self._already_read)

    def data_received(self, data: bytes) -> None:
        if self.head_bytes is not None:
            self.head_bytes += len(data)
            if self.head_bytes > _HEAD_BYTES:
                self.send_400_response("The request's headers are too large.")
                return
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # After a reset uvicorn leaves this timer, and with it the socket's memory, for the whole keep-alive.
        self._unset_keepalive_if_required()
        self.hand_over()

    def hand_over(self) -> None:
        """It is no HTTP socket any more."""
        if self in self.sockets.open:
            self.sockets.open.remove(self)
            self.sockets.capacity.release(self._address)

    def handle_websocket_upgrade(self) -> None:
        self.hand_over()
        super().handle_websocket_upgrade()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.head_bytes = 0
        self.request_due = monotonic() + REQUEST_SECONDS

    def on_headers_complete(self) -> None:
        # From here the route keeps its own time.
        self.request_due, self.head_bytes = math.inf, None
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        self.request_due = monotonic() + KEEP_ALIVE_SECONDS
        super().on_response_complete()
