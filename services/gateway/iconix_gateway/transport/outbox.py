"""Writes to WebSockets at the end of a turn of the event loop.

All that one socket is sent in a turn shares a system call, and the kernel's work does not keep pushing
Python's out of the processor's caches.
"""

import asyncio

# With so many sockets waiting, they are written to at once: the first need not wait for the whole turn.
_MOST_WAITING = 40


class Outbox:
    def __init__(self) -> None:
        self._unsent: dict[asyncio.Transport, list[bytes]] = {}

    def write(self, transport: asyncio.Transport, frame: bytes) -> None:
        if len(self._unsent) >= _MOST_WAITING and transport not in self._unsent:
            self._flush_all()
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush_all)
        self._unsent.setdefault(transport, []).append(frame)

    def flush(self, transport: asyncio.Transport) -> None:
        """Ahead of something that is written to the transport itself."""
        if frames := self._unsent.pop(transport, None):
            _send(transport, frames)

    def _flush_all(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for transport, frames in unsent.items():
            try:
                _send(transport, frames)
            except Exception as error:
                asyncio.get_running_loop().call_exception_handler({"message": "output", "exception": error})


def _send(transport: asyncio.Transport, frames: list[bytes]) -> None:
    if not transport.is_closing():
        transport.write(b"".join(frames))
