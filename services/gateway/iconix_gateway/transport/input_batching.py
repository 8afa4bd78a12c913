"""Reads WebSockets in batches while there is a lot of input.

A mark handled by itself pays for a wake-up, cold caches and a round trip to Redis of its own, which together
cost several times the mark. So on Linux the sockets have a poller of their own, which a busy gateway empties
on a timer. A quiet one still reads at once, and Redis's calls are never held back.
"""

import asyncio
import contextlib
import select
import sys
from collections.abc import Callable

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


class InputBatching:
    def __init__(self, now_ms: Callable[[], int]) -> None:
        self._now_ms = now_ms
        self._readers: dict[int, Callable[[], None]] = {}
        self._poller: select.epoll | None = None
        self._reads = 0
        self._quiet_windows = 0

    def watch(self, fd: int, read: Callable[[], None]) -> bool:
        """Call `read` when the socket has input. False where the event loop must do that itself."""
        if sys.platform != "linux":
            return False
        if self._poller is None:
            self._poller = select.epoll()
            asyncio.get_running_loop().add_reader(self._poller.fileno(), self._read_at_once)
        if self._readers.get(fd) != read:
            self._poller.register(fd, select.EPOLLIN)
            self._readers[fd] = read
        return True

    def unwatch(self, fd: int, read: Callable[[], None]) -> None:
        """A closed socket has left the poller by itself, and its number may be another's by now."""
        if self._poller is not None and self._readers.get(fd) == read:
            del self._readers[fd]
            with contextlib.suppress(OSError):
                self._poller.unregister(fd)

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
        elif self._quiet_windows <= len(self._readers) // _SOCKETS_PER_QUIET_WINDOW:
            self._await_window()
        else:
            loop.add_reader(self._poller.fileno(), self._read_at_once)

    def _read(self) -> int:
        assert self._poller is not None
        ready = self._poller.poll(0, _READS_PER_TURN)
        for fd, _ in ready:
            try:
                if read := self._readers.get(fd):
                    read()
            except Exception as error:
                asyncio.get_running_loop().call_exception_handler({"message": "input", "exception": error})
        return len(ready)
