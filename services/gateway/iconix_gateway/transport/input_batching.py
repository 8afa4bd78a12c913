"""Reads WebSockets and polls in batches while there is a lot of input.

A mark handled by itself pays for a wake-up, cold caches and a round trip to Redis of its own, which together
cost several times the mark. So on Linux the sockets have a poller of their own, which a busy gateway empties
on a timer. A quiet one still reads at once, and Redis's calls are never held back.
"""

import asyncio
import contextlib
import os
import select
import sys
from collections.abc import Callable
from typing import Protocol

# The most that one socket gives in one batch.
READ_BYTES = 4096
_DISCARDED_BYTES = 65536
# Windows close this far ahead of the callers' ticks, so that a batch is answered before the calls come.
_WINDOW_MS, _AHEAD_MS = 25, 6
# A timer may ring a little early, and must not be set again for the same window.
_SLACK_MS = 3
# Reads in one window from which the next window's are gathered.
_BUSY = 5
_READS_PER_TURN = 256
# Linux walks through every socket when the poller is given back to the loop. For each so many, one more
# window must be quiet first.
_SOCKETS_PER_QUIET_WINDOW = 1000


class Socket(Protocol):
    fd: int
    transport: asyncio.Transport

    def data_received(self, data: bytes) -> None: ...


class InputBatching:
    def __init__(self, now_ms: Callable[[], int]) -> None:
        self._now_ms = now_ms
        self._sockets: dict[int, Socket] = {}
        self._poller: select.epoll | None = None
        self._reads = 0
        self._quiet_windows = 0

    def watch(self, socket: Socket) -> None:
        """Read the socket from now on: here if that can be done, or else in the event loop."""
        if socket.transport.is_closing():
            return
        if sys.platform != "linux":
            socket.transport.resume_reading()
            return
        if self._poller is None:
            self._poller = select.epoll()
            asyncio.get_running_loop().add_reader(self._poller.fileno(), self._read_at_once)
        if self._sockets.get(socket.fd) is not socket:
            self._poller.register(socket.fd, select.EPOLLIN)
            self._sockets[socket.fd] = socket
        socket.transport.pause_reading()

    def unwatch(self, socket: Socket) -> bool:
        """Whether it was read here. A closed socket has left by itself, and its number may be another's."""
        if self._poller is None or self._sockets.get(socket.fd) is not socket:
            return False
        del self._sockets[socket.fd]
        with contextlib.suppress(OSError):
            self._poller.unregister(socket.fd)
        return True

    def discard_input(self, socket: Socket) -> bool:
        """Of what waits for the next batch. Whether there was any, or the client has gone."""
        return self._sockets.get(socket.fd) is socket and _input(socket, _DISCARDED_BYTES) is not None

    def _read_at_once(self) -> None:
        if not self._reads:
            asyncio.get_running_loop().call_later(_WINDOW_MS / 1000, self._gather_if_busy)
        self._reads += max(1, self._read())

    def _gather_if_busy(self) -> None:
        assert self._poller is not None
        reads, self._reads = self._reads, 0
        if reads >= _BUSY:
            self._quiet_windows = 0
            asyncio.get_running_loop().remove_reader(self._poller.fileno())
            self._await_window()

    def _await_window(self) -> None:
        left = _WINDOW_MS - (self._now_ms() + _AHEAD_MS + _SLACK_MS) % _WINDOW_MS + _SLACK_MS
        asyncio.get_running_loop().call_later(left / 1000, self._read_gathered)

    def _read_gathered(self) -> None:
        assert self._poller is not None
        loop, reads = asyncio.get_running_loop(), self._read()
        self._quiet_windows = 0 if reads >= _BUSY else self._quiet_windows + 1
        if reads == _READS_PER_TURN:
            loop.call_soon(self._read_gathered)
        elif self._quiet_windows <= len(self._sockets) // _SOCKETS_PER_QUIET_WINDOW:
            self._await_window()
        else:
            loop.add_reader(self._poller.fileno(), self._read_at_once)

    def _read(self) -> int:
        assert self._poller is not None
        ready = self._poller.poll(0, _READS_PER_TURN)
        arrived = [
            (socket, _input(socket, READ_BYTES)) for fd, _ in ready if (socket := self._sockets.get(fd))
        ]
        for socket, data in arrived:
            try:
                if socket.transport.is_closing():
                    self.unwatch(socket)
                elif data:
                    socket.data_received(data)
                elif data is not None:
                    self.unwatch(socket)
                    socket.transport.abort()
            except Exception as error:
                asyncio.get_running_loop().call_exception_handler({"message": "input", "exception": error})
        return len(ready)


def _input(socket: Socket, most: int) -> bytes | None:
    """None if nothing has arrived after all, and empty if the client has gone."""
    try:
        return os.read(socket.fd, most)
    except BlockingIOError:
        return None
    except OSError:
        return b""
