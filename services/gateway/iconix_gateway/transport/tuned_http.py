"""The tuned way for requests to `/socket.io/`: from uvicorn's parser to the endpoint, with no task."""

import math
from collections.abc import Callable
from time import monotonic

from starlette.types import Scope
from websockets.utils import accept_key

from iconix.web import KEEP_ALIVE_SECONDS
from iconix_gateway.http.client_info import header
from iconix_gateway.transport import exchange
from iconix_gateway.transport.exchange import PATHS, Answer, Reader, WebSocket
from iconix_gateway.transport.http_socket import HttpSocket, serialize
from iconix_gateway.transport.tuned_websocket import TunedWebSocket

_SWITCHING = (
    b"HTTP/1.1 101 Switching Protocols\r\n"
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: %b\r\n\r\n"
)
_KEY_LENGTH = 24
_CLOSING = (b"connection", b"close")
_BAD_UPGRADE = exchange.text(400, b"That is not a WebSocket handshake of version 13.", _CLOSING)


class _Request:
    __slots__ = ("_keep_alive", "_socket", "body", "gone", "on_hang_up", "scope", "wants_websocket")

    def __init__(self, socket: "TunedHttpSocket", scope: Scope, *, websocket: bool, keep_alive: bool) -> None:
        self.scope = scope
        self.body: bytes | None = b""
        self.gone = False
        self.on_hang_up: Callable[[], None] | None = None
        self.wants_websocket = websocket
        self._socket = socket
        self._keep_alive = keep_alive and not websocket

    def respond(self, answer: Answer) -> None:
        socket, self.on_hang_up = self._socket, None
        if socket.request is self and not socket.transport.is_closing():
            socket.request, socket.request_due = None, monotonic() + KEEP_ALIVE_SECONDS
            # Unless the answer says so, a proxy may send its next request down the socket that is closing.
            if not self._keep_alive and _CLOSING not in answer.headers:
                answer = Answer(answer.status, [*answer.headers, _CLOSING], answer.body)
            socket.transport.write(serialize(answer))
            if _CLOSING in answer.headers:
                socket.transport.close()

    def accept_websocket(self, reader: Reader, first_frame: bytes = b"") -> WebSocket:
        socket = self._socket
        # The parser refers back to the socket, which could otherwise be freed only by a garbage collection.
        socket.request = socket.parser = None  # type: ignore[assignment]
        socket.hand_over()
        socket.connections.discard(socket)
        accepted = accept_key(header(self.scope, b"sec-websocket-key") or "")
        socket.transport.write(_SWITCHING % accepted.encode() + first_frame)
        return TunedWebSocket(socket.transport, reader, socket.sockets.settings, socket.sockets.batching)


class TunedHttpSocket(HttpSocket):
    # The request to `/socket.io/` that is being read, or waits for its answer.
    request: _Request | None = None

    def on_message_begin(self) -> None:
        if self.request is not None:
            # No Engine.IO client sends a request behind one that is waiting.
            self.transport.abort()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        path, _, query = self.url.partition(b"?")
        if self.transport.is_closing():
            return
        if path not in PATHS or self.expect_100_continue or (self.cycle and not self.cycle.response_complete):
            super().on_headers_complete()
            return
        self.head_bytes = None
        scope: Scope = self.scope  # type: ignore[assignment]
        scope["method"], scope["query_string"] = self.parser.get_method().decode(), query
        websocket = self.parser.should_upgrade() and self._should_upgrade()
        self.request = _Request(self, scope, websocket=websocket, keep_alive=self.parser.should_keep_alive())

    def on_body(self, body: bytes) -> None:
        request = self.request
        if self.transport.is_closing():
            return
        if request is None:
            super().on_body(body)
        elif request.body is not None:
            request.body += body
            if len(request.body) > self.sockets.settings.max_message_bytes:
                request.body = None
                self.sockets.endpoint.handle(request)
                self.transport.close()

    def on_message_complete(self) -> None:
        request = self.request
        if self.transport.is_closing():
            return
        if request is None:
            super().on_message_complete()
        elif not request.wants_websocket:
            self.request_due = math.inf
            self.sockets.endpoint.handle(request)

    def handle_websocket_upgrade(self) -> None:
        request = self.request
        if self.transport.is_closing():
            return
        if request is None:
            super().handle_websocket_upgrade()
        elif _is_handshake(request.scope):
            self.request_due = math.inf
            self.sockets.endpoint.handle(request)
        else:
            request.respond(_BAD_UPGRADE)

    def eof_received(self) -> None:
        self._hang_up()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._hang_up()

    def _hang_up(self) -> None:
        request, self.request = self.request, None
        if request is not None:
            request.gone = True
            if request.on_hang_up is not None:
                request.on_hang_up()


def _is_handshake(scope: Scope) -> bool:
    key = header(scope, b"sec-websocket-key") or ""
    return (
        scope["method"] == "GET"
        and len(key) == _KEY_LENGTH
        and header(scope, b"sec-websocket-version") == "13"
    )
