"""The plain way for requests to `/socket.io/`: through ASGI, on uvicorn's own HTTP and WebSocket code."""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Callable
from typing import ClassVar

from starlette.types import ASGIApp, Receive, Scope, Send

from iconix.serving import until_one_ends
from iconix.settings import Settings
from iconix_gateway.transport import packets
from iconix_gateway.transport.endpoint import Endpoint
from iconix_gateway.transport.exchange import PATHS, Answer, Reader, WebSocket
from iconix_gateway.transport.http_socket import REQUEST_SECONDS

log = logging.getLogger(__name__)

_CLOSE_SECONDS = 5


class _WebSocket:
    takes_joined_frames: ClassVar[bool] = False

    def __init__(self, reader: Reader, max_backlog: int) -> None:
        self._reader = reader
        self._max_backlog = max_backlog
        self._unsent: deque[bytes] = deque()
        self._backlog = 0
        self._news, self._finished = asyncio.Event(), asyncio.Event()

    def write(self, frame: bytes) -> None:
        self._unsent.append(frame)
        self._backlog += len(frame)
        self._news.set()
        if self._backlog > self._max_backlog:
            self._unsent.clear()
            self._backlog = 0
            self._reader.fall_behind()

    def finish(self) -> None:
        self._finished.set()
        self._news.set()

    async def serve(self, receive: Receive, send: Send) -> None:
        try:
            await send({"type": "websocket.accept"})
            await until_one_ends(self._read(receive), self._send(send), self._give_up())
        except (OSError, RuntimeError) as error:
            # uvicorn raises these on sending to a client that has gone, or has begun to close.
            log.debug("websocket_gone", extra={"cause": type(error).__name__})
        finally:
            self._reader.lose(self)

    async def _read(self, receive: Receive) -> None:
        while (message := await receive())["type"] == "websocket.receive":
            if message.get("text") is None:
                self._reader.count_noise()
            else:
                self._reader.take(message["text"].encode(), self)

    async def _send(self, send: Send) -> None:
        while self._unsent or not self._finished.is_set():
            if self._unsent:
                self._backlog -= len(frame := self._unsent.popleft())
                await send({"type": "websocket.send", "text": packets.unframe(frame).decode()})
            else:
                self._news.clear()
                await self._news.wait()
        await send({"type": "websocket.close"})

    async def _give_up(self) -> None:
        await self._finished.wait()
        await asyncio.sleep(_CLOSE_SECONDS)


class _Request:
    def __init__(self, scope: Scope, body: bytes | None, max_backlog: int) -> None:
        self.scope = scope
        self.body = body
        self.gone = False
        self.on_hang_up: Callable[[], None] | None = None
        self.wants_websocket = scope["type"] == "websocket"
        self.outcome: asyncio.Future[Answer | _WebSocket] = asyncio.get_running_loop().create_future()
        self._max_backlog = max_backlog

    def respond(self, answer: Answer) -> None:
        self.outcome.set_result(answer)

    def accept_websocket(self, reader: Reader, first_frame: bytes = b"") -> WebSocket:
        self.outcome.set_result(websocket := _WebSocket(reader, self._max_backlog))
        if first_frame:
            websocket.write(first_frame)
        return websocket


class Application:
    """The gateway's whole ASGI app. `pages` serves every other path."""

    def __init__(self, settings: Settings, endpoint: Endpoint, pages: ASGIApp) -> None:
        self._settings = settings
        self._endpoint = endpoint
        self._pages = pages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["raw_path"] not in PATHS:
            await self._pages(scope, receive, send)
            return
        request = _Request(scope, await self._body(receive), self._settings.max_backlog_bytes)
        self._endpoint.handle(request)
        if not request.outcome.done():
            hanging_up = asyncio.ensure_future(receive())
            await asyncio.wait([request.outcome, hanging_up], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
            hanging_up.cancel()
        if not request.outcome.done():
            request.gone = True
            if request.on_hang_up is not None:
                request.on_hang_up()
        elif isinstance(outcome := request.outcome.result(), _WebSocket):
            await outcome.serve(receive, send)
        else:
            kind = "websocket.http" if request.wants_websocket else "http"
            headers = [*outcome.headers, (b"content-length", b"%d" % len(outcome.body))]
            await send({"type": f"{kind}.response.start", "status": outcome.status, "headers": headers})
            await send({"type": f"{kind}.response.body", "body": outcome.body})

    async def _body(self, receive: Receive) -> bytes | None:
        """None if it is too large, too slow or cut off."""
        body = b""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(REQUEST_SECONDS):
                while (message := await receive())["type"] in ("http.request", "websocket.connect"):
                    body += bytes(message.get("body", b""))
                    if len(body) > self._settings.max_message_bytes:
                        break
                    if not message.get("more_body"):
                        return body
        return None
