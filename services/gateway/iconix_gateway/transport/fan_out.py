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

# For each room in turn, the connections that have something deferred.
_Owed = dict[str, deque[ClientConnection]]


class FanOut:
    """What is sent `last` waits until nothing else is owed. No connection is listed twice."""

    def __init__(self) -> None:
        self._owed: _Owed = {}
        self._owed_last: _Owed = {}

    def send(
        self, code: str, connections: Collection[ClientConnection], frame: Deferred, *, last: bool = False
    ) -> None:
        if len(connections) <= SLICE and isinstance(frame, bytes):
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
            if not (self._owed or self._owed_last):
                asyncio.get_running_loop().call_soon(self._send_slice)
            (self._owed_last if last else self._owed).setdefault(code, deque()).extend(unlisted)

    def _send_slice(self) -> None:
        left, deadline = SLICE, monotonic() + _SLICE_SECONDS
        try:
            while (owed := self._owed or self._owed_last) and left > 0 and monotonic() < deadline:
                left -= _send_to_next_room(owed)
        finally:
            if self._owed or self._owed_last:
                asyncio.get_running_loop().call_soon(self._send_slice)


def _send_to_next_room(owed: _Owed) -> int:
    code, connections = next(iter(owed.items()))
    count = min(_AT_ONCE, len(connections))
    for _ in range(count):
        connections.popleft().send_deferred()
    del owed[code]
    if connections:
        owed[code] = connections
    return count
