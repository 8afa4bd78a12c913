"""A room's `playerUpdate`: coalesced, and for a crowd made shorter and rarer.

A crowd promptly gets the counts, the host and the scores. Who is connected changes all the time there, so
that reaches it at a fixed rate of bytes. Those who run the room get everything, as in a small one.
"""

import asyncio
from itertools import islice

from msgspec.structs import replace

from iconix.game.views import people
from iconix.protocol.events import RosterUpdate
from iconix.store.rooms.commits import Rooms
from iconix_gateway.admission.load import Load
from iconix_gateway.peers.peer import Peer, framed
from iconix_gateway.rooms.replica import Replica
from iconix_gateway.transport.client_connection import ClientConnection
from iconix_gateway.transport.fan_out import FanOut

CROWD = 500
CROWD_LISTED = 10
_CROWD_BYTES_PER_SECOND = 1_000_000
# The protocol allows 4 rosters a second, and wants the last within one. A large room gets the fewest.
_GAP_SECONDS = 0.27
_LARGE = 200
_LARGE_GAP_SECONDS = 0.8
_GATHER_SECONDS = 0.03
# When thousands return at once, rosters would otherwise be most of the work.
_STRAINED_GAP_SECONDS = 5


def _news(roster: RosterUpdate) -> object:
    """What a crowd is told promptly."""
    players = [replace(player, connected=True) for player in roster.players]
    away = None if roster.host_away_ms is None else 0
    return replace(roster, players=players, waiting_count=0, watcher_count=0, host_away_ms=away)


class Roster:
    def __init__(self, replica: Replica, rooms: Rooms, fan_out: FanOut, load: Load) -> None:
        self._load = load
        self._replica = replica
        self._fan_out = fan_out
        self._code = replica.room.code
        self._partition = rooms.partition(self._code)
        self._grace_ms = rooms.limits.grace_ms
        self._leaders: set[ClientConnection] = set()
        # Whoever has gone longest without a roster is first. So many of them have missed a change.
        self._others: dict[ClientConnection, None] = {}
        self._behind = 0
        self._whole: RosterUpdate | None = None
        self._last_sent: RosterUpdate | None = None
        self._changed = False
        self._timer: asyncio.TimerHandle | None = None
        self._sent_at = 0.0

    def place(self, peer: Peer) -> RosterUpdate:
        """Send the peer rosters from now on, as its rank asks. Gives the one for its snapshot."""
        self.remove(peer)
        if people.runs_the_room(self._replica.room, peer.id):
            self._leaders.add(peer.connection)
            return self._current()
        self._others[peer.connection] = None
        return self._for_others()

    def remove(self, peer: Peer) -> None:
        self._leaders.discard(peer.connection)
        self._others.pop(peer.connection, None)

    def forget(self) -> None:
        """The room has changed in a way that may show in it."""
        self._whole = None

    def send_soon(self) -> None:
        self._changed = True
        self._schedule()

    def _current(self) -> RosterUpdate:
        if self._whole is None:
            self._whole = people.roster(self._replica.room, self._partition.clock.now(), self._grace_ms)
        return self._whole

    def _for_others(self) -> RosterUpdate:
        whole = self._current()
        return replace(whole, players=whole.players[:CROWD_LISTED]) if len(self._others) > CROWD else whole

    def _schedule(self) -> None:
        if self._timer is None:
            loop = asyncio.get_running_loop()
            gap = _LARGE_GAP_SECONDS if len(self._others) > _LARGE else _GAP_SECONDS
            self._timer = loop.call_later(max(_GATHER_SECONDS, self._sent_at + gap - loop.time()), self._send)

    def _send(self) -> None:
        self._timer = None
        if not self._replica.room.exists or not (self._leaders or self._others):
            return
        loop = asyncio.get_running_loop()
        if self._load.strained and loop.time() < self._sent_at + _STRAINED_GAP_SECONDS:
            self._timer = loop.call_later(_GAP_SECONDS, self._send)
            return
        # Every claim in a tie window changes the scores, and a crowd's rosters would hold up its result.
        if len(self._others) > CROWD and self._replica.room.calls.closes_at is not None:
            self._timer = loop.call_later(_LARGE_GAP_SECONDS, self._send)
            return
        self._sent_at = loop.time()
        # The time for which an absent host is awaited has moved on, if nothing else has.
        self.forget()
        changed, self._changed = self._changed, False
        if changed:
            self._fan_out.send(self._code, self._leaders, framed(self._current()))
        roster, before = self._for_others(), self._last_sent
        self._last_sent, frame = roster, framed(roster)
        if len(self._others) <= CROWD or before is None or _news(roster) != _news(before):
            self._behind = 0
            self._fan_out.send(self._code, self._others, frame)
            return
        if roster != before:
            self._behind = len(self._others)
        affordable = int(_CROWD_BYTES_PER_SECOND * _LARGE_GAP_SECONDS / len(frame))
        chosen = list(islice(self._others, min(self._behind, affordable)))
        for connection in chosen:
            self._others[connection] = self._others.pop(connection)
        self._fan_out.send(self._code, chosen, frame)
        self._behind = min(self._behind, len(self._others)) - len(chosen)
        if self._behind:
            self._schedule()
