"""A WebSocket, with no queue and no task between the socket and its connection.

Clients send short, whole text frames, and those are read here. At the first frame that is anything else, the
websockets library's parser takes over for good; it costs several KiB a socket, so most never get one.
"""

import asyncio
import typing

from websockets.frames import CloseCode, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import Protocol, Side, State

from iconix.settings import Settings
from iconix_gateway.transport import packets
from iconix_gateway.transport.input_batching import READ_BYTES, InputBatching
from iconix_gateway.transport.outbox import Outbox

# At most `READ_BYTES` are parsed in this time, so that a flood cannot hold up the event loop.
_SLICE_SECONDS = 0.02
_CLOSE_SECONDS = 5

_WHOLE_TEXT, _MASKED = 0x81, 0x80
_TWO_BYTE_LENGTH = 126


class Reader(typing.Protocol):
    """What a WebSocket reports to."""

    def take(self, packet: bytes, websocket: "WebSocket") -> None: ...
    def count_noise(self) -> None: ...
    def fall_behind(self) -> None: ...
    def lose(self, websocket: "WebSocket") -> None: ...


class WebSocket(asyncio.Protocol):
    """`write` takes whole frames, and never waits."""

    __slots__ = (
        "_batching",
        "_binary",
        "_closer",
        "_fragments",
        "_max_size",
        "_outbox",
        "_parser",
        "_reader",
        "fd",
        "transport",
    )

    def __init__(
        self,
        transport: asyncio.Transport,
        reader: Reader,
        settings: Settings,
        batching: InputBatching,
        outbox: Outbox,
    ) -> None:
        self.transport = transport
        self._reader = reader
        self._batching = batching
        self._outbox = outbox
        self._max_size = settings.max_message_bytes
        self._fragments = b""
        self._binary = False
        self._parser: Protocol | None = None
        self._closer: asyncio.TimerHandle | None = None
        self.fd: int = transport.get_extra_info("socket").fileno()
        transport.set_protocol(self)
        transport.set_write_buffer_limits(high=settings.max_backlog_bytes)
        # Not yet: the loop starts to read a new socket after the call that may have led here.
        asyncio.get_running_loop().call_soon(batching.watch, self)

    def write(self, frame: bytes) -> None:
        self._outbox.write(self.transport, frame)

    def data_received(self, data: bytes) -> None:
        if len(data) >= READ_BYTES:
            self._batching.unwatch(self)
            self.transport.pause_reading()
            wait = _SLICE_SECONDS * len(data) / READ_BYTES
            asyncio.get_running_loop().call_later(wait, self._batching.watch, self)
        if self._parser is None:
            data = self._read_whole_frames(data)
        if data:
            self._parse(data)

    def _read_whole_frames(self, data: bytes) -> bytes:
        """Gives what is left."""
        at = 0
        while len(data) > at + 6 and data[at] == _WHOLE_TEXT:
            size, start = data[at + 1] - _MASKED, at + 6
            if size == _TWO_BYTE_LENGTH:
                size, start = int.from_bytes(data[at + 2 : at + 4]), at + 8
            elif not 0 <= size < _TWO_BYTE_LENGTH:
                break
            if size > self._max_size or start + size > len(data):
                break
            packet = apply_mask(data[start : start + size], data[start - 4 : start])
            if not packets.is_text(packet):
                break
            at = start + size
            self._reader.take(packet, self)
        return data[at:]

    def _full_parser(self) -> Protocol:
        if self._parser is None:
            self._parser = Protocol(Side.SERVER, state=State.OPEN, max_size=self._max_size)
        return self._parser

    def _parse(self, data: bytes) -> None:
        parser = self._full_parser()
        parser.receive_data(data)
        for frame in parser.events_received():
            if isinstance(frame, Frame) and not self._take_frame(frame):
                parser.fail(CloseCode.INVALID_DATA)
                break
        self._send_what_the_parser_owes()

    def _take_frame(self, frame: Frame) -> bool:
        """False if it completes a text that is not UTF-8."""
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY):
            self._binary = frame.opcode is Opcode.BINARY
        if self._binary or frame.opcode not in (Opcode.TEXT, Opcode.CONT) or not (frame.data or frame.fin):
            self._reader.count_noise()
            return True
        self._fragments += bytes(frame.data)
        if frame.fin:
            packet, self._fragments = self._fragments, b""
            if not packets.is_text(packet):
                return False
            self._reader.take(packet, self)
        return True

    def _send_what_the_parser_owes(self) -> None:
        self._outbox.flush(self.transport)
        for data in self._full_parser().data_to_send():
            if self.transport.is_closing():
                break
            if data:
                self.transport.write(data)
            else:
                self.transport.close()
                self._abort_soon()

    def finish(self) -> None:
        """Close once what was written has gone out, or soon in any case."""
        if not self.transport.is_closing() and self._full_parser().state is State.OPEN:
            self._full_parser().send_close(CloseCode.NORMAL_CLOSURE)
            self._send_what_the_parser_owes()
            self._abort_soon()

    def _abort_soon(self) -> None:
        if self._closer is None:
            self._closer = asyncio.get_running_loop().call_later(_CLOSE_SECONDS, self.transport.abort)

    def pause_writing(self) -> None:
        self.transport.abort()
        self._reader.fall_behind()

    def connection_lost(self, exc: Exception | None) -> None:
        self._batching.unwatch(self)
        if self._closer is not None:
            self._closer.cancel()
        self._reader.lose(self)
