"""Writing to a room's sockets. A crowd's are written in slices, so that no other room waits for it."""

import asyncio
from collections import deque
from collections.abc import Collection, Iterable
from time import monotonic

from iconix_gateway.transport.client_connection import ClientConnection, Deferred

# For all crowds together, in one turn of the event loop.
SLICE = 200
_SLICE_SECONDS = 0.003
# For one room, before the next has its turn.
_AT_ONCE = 20


class FanOut:
    def __init__(self) -> None:
        # For each room in turn, the connections that have something deferred. None is listed twice.
        self._owed: dict[str, deque[ClientConnection]] = {}

    def send(self, code: str, connections: Collection[ClientConnection], frame: Deferred) -> None:
        if len(connections) <= SLICE and isinstance(frame, bytes):
            for connection in connections:
                connection.post(frame)
        else:
            self.defer(code, connections, frame)

    def defer(self, code: str, connections: Iterable[ClientConnection], frame: Deferred) -> None:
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
            self._owed.setdefault(code, deque()).extend(unlisted)

    def _send_slice(self) -> None:
        left, deadline = SLICE, monotonic() + _SLICE_SECONDS
        try:
            while self._owed and left > 0 and monotonic() < deadline:
                left -= self._send_to_next_room()
        finally:
            if self._owed:
                asyncio.get_running_loop().call_soon(self._send_slice)

    def _send_to_next_room(self) -> int:
        code = next(iter(self._owed))
        owed = self._owed.pop(code)
        connections = [owed.popleft() for _ in range(min(_AT_ONCE, len(owed)))]
        if owed:
            self._owed[code] = owed
        for connection in connections:
            connection.send_deferred()
        return len(connections)
