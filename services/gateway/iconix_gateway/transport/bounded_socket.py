"""An HTTP socket within the gateway's bounds: counted while it has a request, and closed if it is slow.

Between requests it is idle. A browser keeps six like that, and opens another if it finds one closed. So
when sockets run short, the one that has been idle for longest goes, before anyone is refused.
"""

import asyncio
import math
from collections import OrderedDict
from time import monotonic
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from iconix.web import KEEP_ALIVE_SECONDS
from iconix_gateway.admission.capacity import Capacity
from iconix_gateway.admission.refusals import Refusals
from iconix_gateway.transport import answers
from iconix_gateway.transport.input_batching import InputBatching
from iconix_gateway.transport.outbox import Outbox

# uvicorn waits for ever for a first request, and for the end of one that has begun.
_REQUEST_SECONDS = 20
_CHECK_SECONDS = 2
# Nor has its parser a limit on the request line and headers. They may take this much past their first read.
_HEAD_BYTES = 32768


class HttpSockets:
    """All of a gateway's. Whichever has been `idle` for longest is first."""

    def __init__(self, capacity: Capacity, refusals: Refusals, batching: InputBatching) -> None:
        self.capacity = capacity
        self.batching = batching
        self.outbox = Outbox()
        self.open: set[BoundedSocket] = set()
        self.idle: OrderedDict[BoundedSocket, None] = OrderedDict()
        self._refusals = refusals

    def refuses(self, address: str | None) -> bool:
        if cause := self.capacity.against_request(address):
            self._refusals.note(cause)
        return cause is not None

    def make_room(self) -> None:
        """For one more socket."""
        while self.idle and self.capacity.used + len(self.idle) >= self.capacity.most_sockets:
            oldest = next(iter(self.idle))
            oldest.forget()
            oldest.transport.abort()

    async def close_overdue(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            now = monotonic()
            for socket in [socket for socket in self.open if socket.request_due < now]:
                socket.transport.abort()


class BoundedSocket(HttpToolsProtocol):
    def __init__(
        self, sockets: HttpSockets, address: str | None, already_read: bytes, **uvicorn_options: Any
    ) -> None:
        super().__init__(**uvicorn_options)
        self.request_due = math.inf
        self.head_bytes: int | None = None
        self.sockets = sockets
        self._address = address
        self._already_read = already_read
        sockets.capacity.requests.add(address, 1)
        sockets.open.add(self)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.fd: int = transport.get_extra_info("socket").fileno()
        super().connection_made(transport)
        self.await_request(_REQUEST_SECONDS)
        if self._already_read:
            self.data_received(self._already_read)

    def await_request(self, seconds: float = KEEP_ALIVE_SECONDS) -> None:
        self.request_due = monotonic() + seconds
        if self in self.sockets.open and self not in self.sockets.idle:
            self.sockets.idle[self] = None
            self.sockets.capacity.requests.add(self._address, -1)

    def forget(self) -> None:
        """It is no HTTP socket any more."""
        if self in self.sockets.idle:
            del self.sockets.idle[self]
        elif self in self.sockets.open:
            self.sockets.capacity.requests.add(self._address, -1)
        self.sockets.open.discard(self)

    def data_received(self, data: bytes) -> None:
        if self.head_bytes is not None:
            self.head_bytes += len(data)
            if self.head_bytes > _HEAD_BYTES:
                self.send_400_response("The request's headers are too large.")
                return
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        # Told of an error, uvicorn would keep its timer, and so the socket, for the whole keep-alive.
        super().connection_lost(None)
        self.forget()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.head_bytes, self.request_due = 0, monotonic() + _REQUEST_SECONDS
        if self in self.sockets.idle:
            if self.sockets.refuses(self._address):
                self.transport.write(answers.refusal(answers.NO_SOCKET_SECONDS))
                self.transport.close()
            del self.sockets.idle[self]
            self.sockets.capacity.requests.add(self._address, 1)

    def on_headers_complete(self) -> None:
        # From here the route keeps its own time.
        self.request_due, self.head_bytes = math.inf, None
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        # Unless the next request has been sent behind this one.
        if self.cycle.response_complete and self.head_bytes is None:
            self.await_request()
        super().on_response_complete()
