"""What a long-polling client has not yet fetched, and its poll that waits for more."""

import asyncio
from collections.abc import Callable

from iconix_gateway.transport import answers, packets
from iconix_gateway.transport.answers import Respond

# The Python client drops a poll that holds more.
_PACKETS_PER_POLL = 16


class PollBuffer:
    __slots__ = ("_held", "_max_bytes", "_on_overflow", "_size", "_unsent")

    def __init__(self, max_bytes: int, on_overflow: Callable[[], None]) -> None:
        self._max_bytes = max_bytes
        self._on_overflow = on_overflow
        self._unsent: list[bytes] = []
        self._size = 0
        self._held: Respond | None = None

    @property
    def holding(self) -> bool:
        return self._held is not None

    @property
    def empty(self) -> bool:
        return not self._unsent

    def write(self, frame: bytes) -> None:
        """All that is written in one turn of the event loop shares a poll."""
        if self._held is not None and not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unsent.append(frame)
        self._size += len(frame)
        if self._size > self._max_bytes:
            self.take_all()
            self._on_overflow()

    def hold(self, respond: Respond) -> None:
        self._held = respond
        self._flush()

    def release(self, packet: bytes) -> None:
        """Answer the waiting poll, if there is one, with this alone."""
        respond, self._held = self._held, None
        if respond is not None:
            respond(answers.text(200, packet))

    def take_all(self) -> list[bytes]:
        frames, self._unsent, self._size = self._unsent, [], 0
        return frames

    def _flush(self) -> None:
        if self._held is not None and self._unsent:
            frames, self._unsent = self._unsent[:_PACKETS_PER_POLL], self._unsent[_PACKETS_PER_POLL:]
            self._size -= sum(map(len, frames))
            self.release(packets.SEPARATOR.join(map(packets.unframe, frames)))
