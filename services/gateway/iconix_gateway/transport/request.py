"""One HTTP request to `/socket.io/`, and the two ways to answer it: with a response, or a WebSocket."""

from collections.abc import Callable

from starlette.types import Scope
from websockets.utils import accept_key

from iconix.settings import Settings
from iconix_gateway.http.client_info import header
from iconix_gateway.transport.answers import CLOSING, Answer, serialize
from iconix_gateway.transport.bounded_socket import BoundedSocket
from iconix_gateway.transport.websocket import Reader, WebSocket

_SWITCHING = (
    b"HTTP/1.1 101 Switching Protocols\r\n"
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: %b\r\n\r\n"
)
_KEY_LENGTH = 24


class Request:
    """`body` is None if it was too large. `on_hang_up` is called if the client leaves with no answer."""

    __slots__ = ("_keep_alive", "_socket", "body", "on_hang_up", "over", "scope", "wants_websocket")

    def __init__(self, socket: BoundedSocket, scope: Scope) -> None:
        self.scope = scope
        self.body: bytes | None = b""
        # Answered, or given up by the client.
        self.over = False
        self.on_hang_up: Callable[[], None] | None = None
        upgrade = socket.parser.should_upgrade() and header(scope, b"upgrade")
        self.wants_websocket = (upgrade or "").lower() == "websocket"
        self._socket = socket
        self._keep_alive = socket.parser.should_keep_alive() and not self.wants_websocket

    @property
    def is_websocket_handshake(self) -> bool:
        key, version = (header(self.scope, b"sec-websocket-" + name) for name in (b"key", b"version"))
        return self.scope["method"] == "GET" and len(key or "") == _KEY_LENGTH and version == "13"

    def respond(self, answer: Answer) -> None:
        transport = self._socket.transport
        # A hang-up may be waiting for its batch, and the packets would be lost with nobody knowing.
        polls = self.on_hang_up is not None and self.scope["method"] == "GET"
        if polls and (transport.is_closing() or self._socket.sockets.batching.discard_input(self._socket)):
            transport.abort()
            self.hang_up()
        awaited = not self.over
        self.over, self.on_hang_up = True, None
        if awaited and not transport.is_closing():
            self._socket.await_request()
            # Unless the answer says so, a proxy may send its next request down the socket that is closing.
            if not self._keep_alive and CLOSING not in answer.headers:
                answer = Answer(answer.status, [*answer.headers, CLOSING], answer.body)
            transport.write(serialize(answer))
            if CLOSING in answer.headers:
                transport.close()

    def accept_websocket(self, reader: Reader, settings: Settings, first_frame: bytes = b"") -> WebSocket:
        socket, self.over = self._socket, True
        # These refer back to the socket, which could otherwise be freed only by a garbage collection.
        del self._socket
        socket.parser = None  # type: ignore[assignment]
        socket.forget()
        socket.connections.discard(socket)
        accepted = accept_key(header(self.scope, b"sec-websocket-key") or "")
        socket.transport.write(_SWITCHING % accepted.encode() + first_frame)
        return WebSocket(socket.transport, reader, settings, socket.sockets.batching, socket.sockets.outbox)

    def hang_up(self) -> None:
        self.over, tell, self.on_hang_up = True, self.on_hang_up, None
        if tell is not None:
            tell()
