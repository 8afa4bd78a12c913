"""Accepting sockets, and turning a crowd away before any of them becomes an HTTP connection.

While people are waiting, a new socket's first line is read here. If it is one more handshake, the bare socket
waits in the queue. Refusing it, or answering a page that asks whether to wait, takes four system calls.
"""

import asyncio
import contextlib
import logging
import re
import socket
import sys
from collections.abc import Callable
from typing import Any

from iconix.serving import spawn
from iconix_gateway.admission.queue import Lane
from iconix_gateway.http import client_info
from iconix_gateway.transport import answers
from iconix_gateway.transport.bounded_socket import HttpSockets
from iconix_gateway.transport.endpoint import TURNS, Endpoint, fields_of, lane_of
from iconix_gateway.transport.http_socket import HttpSocket

log = logging.getLogger(__name__)

_ACCEPTS_PER_TURN = 32
# A socket that overflows the kernel's backlog stalls for seconds, which those who hold a seat should not.
_ACCEPTS_IN_A_RETURN = 512
# In a crowd, sockets are left to gather for this long, which saves waking for each.
_GATHER_SECONDS = 0.02
_RETRY_SECONDS = 0.1
# Linux keeps a new socket to itself until its request comes, or for this long.
_SILENT_SECONDS = 3
_FIRST_BYTES = 16384
_HANDSHAKE = re.compile(rb"GET /socket\.io/?\?([^ ]*) ")


class Listener:
    def __init__(
        self, sockets: HttpSockets, endpoint: Endpoint, make_protocol: Callable[..., HttpSocket]
    ) -> None:
        self.sockets = sockets
        self._endpoint = endpoint
        self._queue = endpoint.queue
        self._make_protocol = make_protocol

    async def run(self, listening: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listening.setblocking(False)
        if sys.platform == "linux":
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, _SILENT_SECONDS)
        while True:
            pause = 0.0
            try:
                self._receive(*await loop.sock_accept(listening))
                returning = self._queue.is_crowded(Lane.RETURNING)
                for _ in range((_ACCEPTS_IN_A_RETURN if returning else _ACCEPTS_PER_TURN) - 1):
                    self._receive(*listening.accept())
            except BlockingIOError:
                pause = _GATHER_SECONDS if self._queue.is_crowded(Lane.NEW) else 0
            except OSError as error:
                log.debug("accept_failed", extra={"cause": type(error).__name__})
                pause = _RETRY_SECONDS
            await asyncio.sleep(pause)

    def _receive(self, sock: socket.socket, origin: Any) -> None:
        sock.setblocking(False)
        address = client_info.direct_address(self._endpoint.settings, origin)
        if self.sockets.refuses(address):
            # Closing a socket with input unread would reset it, and could lose the answer.
            _read(sock)
            _refuse(sock, answers.NO_SOCKET_SECONDS)
            return
        self.sockets.make_room()
        if self._queue.is_crowded(Lane.NEW) or self._queue.is_crowded(Lane.RETURNING):
            self._receive_in_a_crowd(sock, address)
        else:
            self.serve(sock, address, b"", {})

    def _receive_in_a_crowd(self, sock: socket.socket, address: str | None) -> None:
        first = _read(sock) or b""
        fields = fields_of(found[1]) if (found := _HANDSHAKE.match(first)) else None
        if fields is None or b"sid" in fields or not self._queue.is_crowded(lane_of(fields)):
            self.serve(sock, address, first, {})
        elif seconds := self._endpoint.turns_away(fields, address):
            _refuse(sock, seconds)
        else:
            self._queue.offer(lane_of(fields), _Waiting(self, sock, address, first))

    def serve(self, sock: socket.socket, address: str | None, first: bytes, state: dict[str, Any]) -> None:
        spawn(_connect(sock, self._make_protocol(address, first, app_state=state)))


class _Waiting:
    __slots__ = ("_address", "_first", "_listener", "_sock")
    people = 1

    def __init__(self, listener: Listener, sock: socket.socket, address: str | None, first: bytes) -> None:
        self._listener, self._sock, self._address, self._first = listener, sock, address, first
        listener.sockets.capacity.requests.add(address, 1)

    # Asking costs a system call, so it is left until its turn has come.
    gone = False

    def admit(self) -> None:
        self._listener.sockets.capacity.requests.add(self._address, -1)
        rest = _read(self._sock)
        if rest == b"":
            self._sock.close()
        else:
            self._listener.serve(self._sock, self._address, self._first + (rest or b""), {TURNS: [True]})

    def refuse(self, retry_after: int) -> None:
        self._listener.sockets.capacity.requests.add(self._address, -1)
        _refuse(self._sock, retry_after)


def _read(sock: socket.socket) -> bytes | None:
    """What has arrived: None if nothing has, and empty if the client has gone."""
    try:
        return sock.recv(_FIRST_BYTES)
    except BlockingIOError:
        return None
    except OSError:
        return b""


def _refuse(sock: socket.socket, retry_after: int) -> None:
    # A client that has gone needs no answer, and the refusal is counted already.
    with sock, contextlib.suppress(OSError):
        sock.send(answers.refusal(retry_after))


async def _connect(sock: socket.socket, protocol: HttpSocket) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol, sock)
    except OSError as error:
        log.debug("accept_failed", extra={"cause": type(error).__name__})
        protocol.forget()
        sock.close()
