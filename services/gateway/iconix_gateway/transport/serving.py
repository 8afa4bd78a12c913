"""Putting the transport's parts between a listening socket and uvicorn."""

import contextlib
import socket
from collections.abc import AsyncIterator
from functools import partial

from starlette.types import ASGIApp

from iconix import serving, web
from iconix_gateway.http.prepared import PreparedResponses
from iconix_gateway.transport.bounded_socket import HttpSockets
from iconix_gateway.transport.endpoint import Endpoint
from iconix_gateway.transport.file_queue import FileQueue
from iconix_gateway.transport.http_socket import HttpSocket
from iconix_gateway.transport.listener import Listener
from iconix_gateway.transport.websocket import WebSocket


@contextlib.asynccontextmanager
async def served(
    sockets: HttpSockets,
    endpoint: Endpoint,
    prepared: PreparedResponses,
    files: FileQueue,
    pages: ASGIApp,
    listening: socket.socket,
) -> AsyncIterator[None]:
    # uvicorn never makes one, but passes an upgrade on only if it has a class for WebSockets.
    async with web.running(pages, [], ws=WebSocket) as server:
        protocol = partial(
            HttpSocket,
            endpoint,
            prepared,
            files,
            sockets,
            config=server.config,
            server_state=server.server_state,
        )
        with listening:
            listener = Listener(sockets, endpoint, protocol)
            async with serving.background(listener.run(listening), sockets.close_overdue()):
                yield
