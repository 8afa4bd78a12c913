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
from functools import cache
from typing import Any

from iconix.serving import spawn
from iconix_gateway.admission.queue import Lane
from iconix_gateway.http import client_info
from iconix_gateway.transport import exchange
from iconix_gateway.transport.endpoint import TURNS
from iconix_gateway.transport.http_socket import HttpSocket, HttpSockets, serialize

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
_HANDSHAKE = re.compile(rb"GET /socket\.io/?\?(?![^ ]*\bsid=)([^ ]*) ")


class Listener:
    def __init__(self, sockets: HttpSockets, make_protocol: Callable[..., HttpSocket]) -> None:
        self.sockets = sockets
        self._make_protocol = make_protocol

    async def run(self, listening: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listening.setblocking(False)
        if sys.platform == "linux":
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, _SILENT_SECONDS)
        while True:
            pause = 0.0
            try:
                self._take(*await loop.sock_accept(listening))
                returning = self.sockets.queue.is_crowded(Lane.RETURNING)
                for _ in range((_ACCEPTS_IN_A_RETURN if returning else _ACCEPTS_PER_TURN) - 1):
                    self._take(*listening.accept())
            except BlockingIOError:
                pause = _GATHER_SECONDS if self.sockets.queue.is_crowded(Lane.NEW) else 0
            except OSError as error:
                log.debug("accept_failed", extra={"cause": type(error).__name__})
                pause = _RETRY_SECONDS
            await asyncio.sleep(pause)

    def _take(self, sock: socket.socket, peer: Any) -> None:
        capacity, queue = self.sockets.capacity, self.sockets.queue
        sock.setblocking(False)
        address = client_info.direct_address(self.sockets.settings, peer)
        cause = capacity.against_socket(address)
        crowded = cause or queue.is_crowded(Lane.NEW) or queue.is_crowded(Lane.RETURNING)
        first = (_read(sock) or b"") if crowded else b""
        handshake = _HANDSHAKE.match(first)
        lane = Lane.RETURNING if handshake and b"seat=" in handshake[1] else Lane.NEW
        if not cause and not (handshake and queue.is_crowded(lane)):
            self.serve(sock, address, first, {})
        elif cause := cause or capacity.against_connection(address, returning=lane is Lane.RETURNING):
            self.sockets.refusals.note(cause)
            _refuse(sock, queue.retry_after(lane))
        elif handshake and b"probe=" in handshake[1]:
            _refuse(sock, queue.retry_after(lane))
        else:
            queue.offer(lane, _Waiting(self, sock, address, first))

    def serve(self, sock: socket.socket, address: str | None, first: bytes, state: dict[str, Any]) -> None:
        spawn(_connect(sock, self._make_protocol(address, first, app_state=state)))


class _Waiting:
    __slots__ = ("_address", "_first", "_listener", "_sock")
    people = 1

    def __init__(self, listener: Listener, sock: socket.socket, address: str | None, first: bytes) -> None:
        self._listener, self._sock, self._address, self._first = listener, sock, address, first
        listener.sockets.capacity.take(address)

    # Asking costs a system call, so it is left until its turn has come.
    gone = False

    def admit(self) -> None:
        self._listener.sockets.capacity.release(self._address)
        rest = _read(self._sock)
        if rest == b"":
            self._sock.close()
        else:
            self._listener.serve(self._sock, self._address, self._first + (rest or b""), {TURNS: [True]})

    def refuse(self, retry_after: int) -> None:
        self._listener.sockets.capacity.release(self._address)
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
        sock.send(_refusal(retry_after))


@cache
def _refusal(retry_after: int) -> bytes:
    """Its origin is not read, and any page may learn that the gateway is busy."""
    answer = exchange.busy(retry_after)
    headers = [*answer.headers, (b"access-control-allow-origin", b"*"), (b"cache-control", b"no-store")]
    return serialize(exchange.Answer(answer.status, headers, answer.body))


async def _connect(sock: socket.socket, protocol: HttpSocket) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol, sock)
    except OSError as error:
        log.debug("accept_failed", extra={"cause": type(error).__name__})
        protocol.hand_over()
        sock.close()
