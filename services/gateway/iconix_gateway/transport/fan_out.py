"""Writing to a room's sockets. A crowd's are written in slices, so that no other room waits for it."""

import asyncio
from collections import deque
from collections.abc import Collection, Iterable
from time import monotonic
from typing import NamedTuple

from iconix_gateway.transport.client_connection import ClientConnection, Deferred
from iconix_gateway.transport.packets import Frame

# For all crowds together, in one turn of the event loop.
SLICE = 200
_SLICE_SECONDS = 0.003
# For one room, before the next has its turn.
_AT_ONCE = 20


class _Owed(NamedTuple):
    """A room's connections that have something deferred."""

    first: deque[ClientConnection]
    last: deque[ClientConnection]


class FanOut:
    """Rooms take turns. What is sent `last` waits for whatever else its own room is owed."""

    def __init__(self) -> None:
        self._owed: dict[str, _Owed] = {}

    def send(
        self, code: str, connections: Collection[ClientConnection], frame: Frame, *, last: bool = False
    ) -> None:
        if len(connections) <= SLICE and not (last and code in self._owed):
            for connection in connections:
                connection.post(frame)
        else:
            self.defer(code, connections, frame, last=last)

    def defer(
        self, code: str, connections: Iterable[ClientConnection], frame: Deferred, *, last: bool = False
    ) -> None:
        """Send it in a later turn, and before anything else that each is sent from now on."""
        alone, unlisted = (frame,), []
        for connection in connections:
            if connection.deferred:
                connection.deferred += alone
            else:
                connection.deferred = alone
                unlisted.append(connection)
        if unlisted:
            if not self._owed:
                asyncio.get_running_loop().call_soon(self._send_slice)
            if code not in self._owed:
                self._owed[code] = _Owed(deque(), deque())
            owed = self._owed[code]
            (owed.last if last else owed.first).extend(unlisted)

    def _send_slice(self) -> None:
        left, deadline = SLICE, monotonic() + _SLICE_SECONDS
        try:
            while self._owed and left > 0 and monotonic() < deadline:
                left -= self._send_to_next_room()
        finally:
            if self._owed:
                asyncio.get_running_loop().call_soon(self._send_slice)

    def _send_to_next_room(self) -> int:
        code, owed = next(iter(self._owed.items()))
        connections = owed.first or owed.last
        count = min(_AT_ONCE, len(connections))
        for _ in range(count):
            connections.popleft().send_deferred()
        del self._owed[code]
        if owed.first or owed.last:
            self._owed[code] = owed
        return count
