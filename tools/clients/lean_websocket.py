"""A WebSocket client for crowds of 10,000, whose process must cost less than the gateway that it measures.

It checks nothing that a gateway sends, which is whole text frames or a goodbye. `iconix bots` does check.
"""

import asyncio
import os
from base64 import b64encode

from websockets.frames import apply_mask  # type: ignore[attr-defined]

from iconix_cli.bots.connection import Connection, Transport
from iconix_cli.bots.websocket import CLOSED, Dialled, http_refusal

_REQUEST = (
    "GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_KEY, _MASK = b64encode(os.urandom(16)).decode(), os.urandom(4)
_WHOLE_TEXT, _MASKED = 0x81, 0x80
_TWO_BYTE_LENGTH = 126


class LeanWebSocket(Dialled):
    _open = False
    _unread = b""

    def send(self, message: bytes) -> None:
        if self._open:
            size = len(message)
            length = bytes([_MASKED | min(size, _TWO_BYTE_LENGTH)])
            longer = size.to_bytes(2) if size >= _TWO_BYTE_LENGTH else b""
            self.write(b"%c%b%b%b%b" % (_WHOLE_TEXT, length, longer, _MASK, apply_mask(message, _MASK)))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        uri = self._target.socket
        self.write(_REQUEST.format(path=uri.resource_name, host=uri.host, port=uri.port, key=_KEY).encode())

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._open:
            data = self._read_answer(data)
        self._unread = self._read_frames(data) if self._open else data

    def _read_answer(self, data: bytes) -> bytes:
        head, complete, rest = data.partition(b"\r\n\r\n")
        if not complete:
            return data
        status = int(head.split(maxsplit=2)[1])
        self._open = status == 101
        if not self._open:
            retry_after = head.lower().partition(b"\r\nretry-after:")[2].partition(b"\r")[0]
            self._on_end(http_refusal(status, retry_after.decode().strip()))
        return rest

    def _read_frames(self, data: bytes) -> bytes:
        while len(data) > 1 and not self._aborted:
            size, start = data[1], 2
            if size >= _TWO_BYTE_LENGTH:
                start = 4 if size == _TWO_BYTE_LENGTH else 10
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            if data[0] == _WHOLE_TEXT:
                self._on_message(data[start : start + size])
            else:
                self._on_end(CLOSED)
            data = data[start + size :]
        return data


class LeanConnection(Connection):
    def new_transport(self) -> Transport:
        self.websocket = LeanWebSocket(self.target, self.receive, self.close)
        return self.websocket
