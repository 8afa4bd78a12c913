"""A WebSocket with no task or queue of its own: 10,000 must fit on a core."""

import asyncio
import functools
import ssl
from collections.abc import Callable
from typing import NamedTuple, cast

from websockets.client import ClientProtocol
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.typing import Origin

from iconix_cli.bots.target import Target

_tls = functools.cache(ssl.create_default_context)


class End(NamedTuple):
    """Why a connection is over. `retry_after` is in seconds, and is set if the server was busy."""

    why: str
    retry_after: float | None = None


CLOSED = End("the connection was closed")


def http_refusal(status: int, retry_after: str) -> End:
    asked_to_wait = status in (429, 503) and retry_after.isdecimal()
    return End(f"HTTP {status}", float(retry_after) if asked_to_wait else None)


class Dialled(asyncio.Protocol):
    """A client's socket. `on_end` may be called more than once, and the first call has the cause."""

    def __init__(
        self, target: Target, on_message: Callable[[bytes], None], on_end: Callable[[End], None]
    ) -> None:
        self.transport: asyncio.Transport | None = None
        self._target = target
        self._on_message = on_message
        self._on_end = on_end
        self._aborted = False

    async def dial(self) -> None:
        uri, source = self._target.socket, self._target.source
        try:
            await asyncio.get_running_loop().create_connection(
                lambda: self,
                uri.host,
                uri.port,
                ssl=_tls() if uri.secure else None,
                local_addr=(source, 0) if source else None,
            )
        except OSError as error:
            self._on_end(End(error.strerror or "no answer"))

    def abort(self) -> None:
        self._aborted = True
        if self.transport:
            self.transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        if self._aborted:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_end(CLOSED)

    def write(self, data: bytes) -> None:
        if data and self.transport and not self.transport.is_closing():
            self.transport.write(data)


class WebSocket(Dialled):
    _fragments = b""

    @functools.cached_property
    def _protocol(self) -> ClientProtocol:
        origin = cast(Origin | None, self._target.origin)
        return ClientProtocol(self._target.socket, origin=origin, max_size=1 << 22)

    def send(self, message: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(message)
            self._flush()

    def opened(self) -> None:
        """Called once the server has accepted the WebSocket."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        protocol = self._protocol
        protocol.receive_data(data)
        for event in protocol.events_received():
            if not isinstance(event, Frame):
                self.opened()
            elif event.opcode in (Opcode.TEXT, Opcode.CONT):
                self._fragments += event.data
                if event.fin and not self._aborted:
                    message, self._fragments = self._fragments, b""
                    self._on_message(message)
        self._flush()
        if isinstance(failure := protocol.handshake_exc, InvalidStatus):
            retry_after = "".join(failure.response.headers.get_all("Retry-After")[:1])
            self._on_end(http_refusal(failure.response.status_code, retry_after))
        elif failure:
            self._on_end(End(str(failure)))
        elif protocol.state > State.OPEN:
            self._on_end(CLOSED)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self.write(data)
