"""A GET whose response is prepared is answered from the parser, with no task. Others go on to FastAPI."""

import math
from typing import Any

from iconix_gateway.http.prepared import PreparedResponses
from iconix_gateway.transport.bounded_socket import BoundedSocket
from iconix_gateway.transport.file_queue import FileQueue

_CLOSING = b"\r\nconnection: close\r\n"


class FileSocket(BoundedSocket):
    def __init__(self, prepared: PreparedResponses, queue: FileQueue, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._prepared = prepared
        self._queue = queue
        # Whether the latest request is answered here, and its answer until that is sent.
        self._for_a_file = False
        self._unsent: tuple[bytes, ...] | None = None
        self._keep_alive = True

    def on_message_begin(self) -> None:
        # Answers go in the order of their requests.
        if self._unsent:
            self._queue.remove(self._send)
            self._send()
        self._for_a_file = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        found = self._find()
        if found is None:
            super().on_headers_complete()
        else:
            self.request_due, self.head_bytes = math.inf, None
            self._for_a_file, self._unsent = True, found
            self._keep_alive = self.parser.should_keep_alive() and self.parser.get_http_version() == "1.1"
            self._queue.add(self._send)

    def _find(self) -> tuple[bytes, ...] | None:
        # uvicorn holds back a client that asks for more before it has read what it asked for.
        behind = (self.cycle and not self.cycle.response_complete) or self.transport.get_write_buffer_size()
        headers = dict(self.headers)
        has_body = headers.get(b"content-length", b"0") != b"0" or b"transfer-encoding" in headers
        if behind or has_body or self.parser.get_method() != b"GET" or self.parser.should_upgrade():
            return None
        return self._prepared.find(self.url.partition(b"?")[0], headers)

    def on_message_complete(self) -> None:
        if not self._for_a_file:
            super().on_message_complete()

    def _send(self) -> None:
        parts, self._unsent = self._unsent, None
        if parts is None or self.transport.is_closing():
            return
        if self._keep_alive:
            self.transport.writelines(parts)
        else:
            self.transport.writelines([parts[0].replace(b"\r\n", _CLOSING, 1), *parts[1:]])
            self.transport.close()
        self.await_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._queue.remove(self._send)
        super().connection_lost(exc)
