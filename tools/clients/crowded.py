"""Players and watchers for a room of 12,000.

One process takes a third of a second to read a call on so many sockets, which real players do side by side.
So the time of a message is when it reached its socket, as Linux tells, and not when its turn came to be read.
"""

import functools
import random
import socket
import struct
import sys
import time

import msgspec

from iconix_cli.bots.bot import Bot
from iconix_cli.bots.call_times import CallTimes
from iconix_cli.bots.client import Client
from iconix_cli.bots.connection import Json
from iconix_cli.bots.tally import Tally, Timings
from iconix_cli.bots.target import Target
from tools.clients.lean_websocket import LeanConnection

_BROADCASTS = (b'42["newIcon"', b'42["gameOver"')
_PLAY = (b'42["newIcon"', b'42["cardUpdate"')
# `struct tcp_info`, as far as `tcpi_last_data_recv`: the milliseconds since data came.
_TCP_INFO = struct.Struct("52xI")
# Everyone gets the same bytes, so they are decoded once.
_decode_once = functools.lru_cache(maxsize=4)(msgspec.json.decode)


class CountingConnection(LeanConnection):
    # Over all such connections, the bytes of everything but calls and marks.
    other_bytes = 0

    def last_arrival(self) -> float:
        """That of the newest bytes, so never earlier than a message's own by more than the kernel's tick."""
        waited, transport = 0, self.websocket.transport
        if sys.platform == "linux" and transport and not transport.is_closing():
            # The transport's own descriptor, lent: a duplicate would cost two more system calls.
            lent = socket.socket(
                socket.AF_INET, socket.SOCK_STREAM, 0, transport.get_extra_info("socket").fileno()
            )
            (waited,) = _TCP_INFO.unpack(lent.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _TCP_INFO.size))
            lent.detach()
        return time.monotonic() - int(waited) / 1000

    def receive(self, packet: bytes) -> None:
        if not packet.startswith(_PLAY):
            CountingConnection.other_bytes += len(packet)
        if packet.startswith(_BROADCASTS):
            self._on_event(*_decode_once(packet[2:]))
        else:
            super().receive(packet)


class _InTheCrowd(Client):
    connection_kind = CountingConnection
    result_at: float | None = None

    def received_at(self) -> float:
        assert isinstance(self.connection, CountingConnection)
        return self.connection.last_arrival()


class CrowdedBot(_InTheCrowd, Bot):
    tie_closes_at: float | None = None

    def receive(self, event: str, data: Json) -> None:
        if event == "bingoClaimed":
            self.tie_closes_at = self.tie_closes_at or self.received_at() + data["closesInMs"] / 1000
        elif event == "gameOver":
            self.result_at = self.received_at()
        super().receive(event, data)


class Watcher(_InTheCrowd):
    def __init__(self, target: Target, tally: Tally, call_times: CallTimes, lateness: Timings) -> None:
        super().__init__(target, tally, random.Random())
        self._call_times = call_times
        self._lateness = lateness
        self.calls = 0

    def receive(self, event: str, data: Json) -> None:
        if event == "callTakenBack":
            self.calls -= 1
        elif event == "newIcon":
            self.calls += 1
            if due := self._call_times.due((data["round"], data["number"])):
                self._lateness.add(self.received_at() - due)
        elif event == "gameOver":
            self.result_at = self.received_at()
        else:
            super().receive(event, data)
