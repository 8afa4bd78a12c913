"""How many connections and HTTP requests this gateway holds, and whose they are.

A school is one address, so there is no fixed limit on one. An address is refused when it holds more that are
in no room than there are places left: it can never take more than half of what the others leave.

A socket that is between requests does not count, since it can be closed to make room.
"""

import sys
from collections import Counter

from iconix_gateway import metrics
from iconix_gateway.admission.refusals import Cause

# For Redis, listening sockets and logs.
_FILES_KEPT = 100
# Beyond two for each connection, so that a gateway with no room for more still serves the page that says so.
_SPARE_SOCKETS = 1000
# The rest is for those who return to a seat, and the last of it for probes and the polls of those playing.
_NEWCOMERS_SHARE = 0.9
_RETURNING_SHARE = 0.97


def _files_allowed() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if soft == resource.RLIM_INFINITY else max(soft - _FILES_KEPT, soft // 2)


class Count:
    """An address of None is a proxy's, which stands for many."""

    def __init__(self) -> None:
        self.total = 0
        self.of: Counter[str] = Counter()

    def add(self, address: str | None, change: int) -> None:
        self.total += change
        if address:
            self.of[address] += change
            if not self.of[address]:
                del self.of[address]


class Capacity:
    """`in_rooms` are among the `connections`. `requests` are sockets with a request under way."""

    def __init__(self, most_connections: int) -> None:
        self.most_sockets = min(2 * most_connections + _SPARE_SOCKETS, _files_allowed())
        self._most_connections = min(most_connections, self.most_sockets)
        self.connections, self.in_rooms, self.requests = Count(), Count(), Count()
        metrics.CAPACITY.set(self._most_connections)
        metrics.CAPACITY_USED.set_function(
            lambda: max(self.connections.total, self._most_connections * self.used // self.most_sockets)
        )

    @property
    def used(self) -> int:
        return self.connections.total + self.requests.total

    def against_request(self, address: str | None) -> Cause | None:
        """Why a socket cannot be served, if it cannot."""
        if self.used >= self.most_sockets:
            return "connections"
        if address and self._outside(address) + self.requests.of[address] > self.most_sockets - self.used:
            return "address"
        return None

    def against_connection(self, address: str | None, *, returning: bool) -> Cause | None:
        """Why a handshake cannot become a connection, if it cannot."""
        share, held = _RETURNING_SHARE if returning else _NEWCOMERS_SHARE, self.connections.total
        if held >= share * self._most_connections or self.used >= share * self.most_sockets:
            return "connections"
        if address and self._outside(address) >= self._most_connections - held:
            return "address"
        return self.against_request(address)

    def _outside(self, address: str) -> int:
        return self.connections.of[address] - self.in_rooms.of[address]
