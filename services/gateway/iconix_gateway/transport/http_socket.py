"""Requests to `/socket.io/` go from uvicorn's parser to the endpoint, with no task.

A socket that polls is read in the WebSockets' batches, until it asks for something else.
"""

import math
from typing import Any

from starlette.types import Scope

from iconix_gateway.transport import answers
from iconix_gateway.transport.endpoint import Endpoint
from iconix_gateway.transport.file_socket import FileSocket
from iconix_gateway.transport.request import Request

_PATHS = (b"/socket.io/", b"/socket.io")
_CONTINUE = b"HTTP/1.1 100 Continue\r\n\r\n"
_BAD_UPGRADE = answers.text(400, b"That is not a WebSocket handshake of version 13.")


class HttpSocket(FileSocket):
    def __init__(self, endpoint: Endpoint, *args: Any, **uvicorn_options: Any) -> None:
        super().__init__(*args, **uvicorn_options)
        self._endpoint = endpoint
        # The latest request, if it is to `/socket.io/`.
        self._request: Request | None = None

    def on_message_begin(self) -> None:
        # No Engine.IO client sends a request behind another, here or in `on_headers_complete`.
        if self._request is None or self._request.over:
            self._request = None
        else:
            self.transport.abort()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        path, _, query = self.url.partition(b"?")
        if self.transport.is_closing():
            return
        polls = path in _PATHS and b"sid=" in query and not self.parser.should_upgrade()
        if polls:
            self.sockets.batching.watch(self)
        elif self.sockets.batching.unwatch(self):
            self.transport.resume_reading()
        if path not in _PATHS:
            super().on_headers_complete()
        elif self.cycle and not self.cycle.response_complete:
            self.transport.abort()
        else:
            scope: Scope = self.scope  # type: ignore[assignment]
            scope["method"], scope["query_string"] = self.parser.get_method().decode(), query
            self.head_bytes, self._request = None, Request(self, scope)
            if self.expect_100_continue:
                self.transport.write(_CONTINUE)

    def on_body(self, body: bytes) -> None:
        request = self._request
        if self.transport.is_closing():
            return
        if request is None:
            super().on_body(body)
        elif request.body is not None:
            request.body += body
            if len(request.body) > self._endpoint.settings.max_message_bytes:
                request.body = None
                # Closing a socket with input unread would reset it, and could lose the answer.
                self.sockets.batching.discard_input(self)
                self._endpoint.handle(request)
                self.transport.close()

    def on_message_complete(self) -> None:
        if self.transport.is_closing():
            return
        if self._request is None:
            super().on_message_complete()
        elif not self._request.wants_websocket:
            self.request_due = math.inf
            self._endpoint.handle(self._request)

    def handle_websocket_upgrade(self) -> None:
        request = self._request
        if self.transport.is_closing():
            return
        if request is None or not request.wants_websocket or request.over:
            self.send_400_response("WebSockets are at /socket.io/.")
        elif request.is_websocket_handshake:
            self.request_due = math.inf
            self._endpoint.handle(request)
        else:
            request.respond(_BAD_UPGRADE)

    def eof_received(self) -> None:
        self._hang_up()

    def connection_lost(self, exc: Exception | None) -> None:
        self.sockets.batching.unwatch(self)
        super().connection_lost(exc)
        self._hang_up()

    def _hang_up(self) -> None:
        request, self._request = self._request, None
        if request is not None:
            request.hang_up()
