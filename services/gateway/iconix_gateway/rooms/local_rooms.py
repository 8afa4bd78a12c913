"""Opening a room at this gateway for as long as something uses it, and acting in it."""

import contextlib
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial
from time import monotonic
from typing import Protocol

from iconix.game.state.actions import Action, Actor
from iconix.protocol.replies import Reply
from iconix.store.rooms import codec
from iconix.store.rooms.codec import Update
from iconix.store.rooms.commits import Rooms
from iconix.store.rooms.effects import Command
from iconix_gateway import metrics
from iconix_gateway.admission.load import Load
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.broadcast import Broadcast
from iconix_gateway.rooms.commit_queue import CommitQueue
from iconix_gateway.rooms.replica import Replica
from iconix_gateway.transport.manager import RoomManager


class Follower(Protocol):
    """What acts on the changes that Redis brings to a room."""

    def follow(self, room: "LocalRoom", update: Update) -> None: ...
    def start_afresh(self, room: "LocalRoom") -> None: ...


class LocalRoom:
    """One room at this gateway. Its `users` are the peers in it or kicked from it, and commands."""

    def __init__(self, code: str, rooms: Rooms, manager: RoomManager, load: Load, follower: Follower) -> None:
        self.code = code
        self.users = 0
        self.partition = rooms.partition(code)
        self.replica = Replica(
            code, rooms, partial(follower.follow, self), partial(follower.start_afresh, self)
        )
        self.commits = CommitQueue(self.replica, rooms)
        self.broadcast = Broadcast(self.replica, rooms, manager, load)
        self.kicked: dict[str, Peer] = {}
        self.cheers_quiet_until = 0.0

    def hear(self, message: bytes) -> None:
        metrics.ROOM_MESSAGES.inc()
        if codec.is_announcement(message):
            self.broadcast.send_events(codec.update(message))
        else:
            self.replica.hear(message)

    def actor(self, peer: Peer) -> Actor:
        waited = monotonic() - peer.under_way.arrived if peer.under_way else 0
        arrived = self.partition.clock.now() - int(1000 * waited) if waited else 0
        return Actor(peer.id, peer.name_in_room or peer.name, peer.stamp, self.partition.lease, arrived)


class LocalRooms:
    follower: Follower

    def __init__(self, rooms: Rooms, manager: RoomManager, load: Load) -> None:
        # Once it is stopping, the gateway leaves its seats to the lease: their players are on their way back.
        self.stopping = False
        self._rooms = rooms
        self._manager = manager
        self._load = load
        self._open: dict[str, LocalRoom] = {}
        metrics.SUBSCRIBED.set_function(lambda: len(self._open))

    def get(self, code: str | None) -> LocalRoom | None:
        return self._open.get(code or "")

    def __iter__(self) -> Iterator[LocalRoom]:
        return iter(self._open.values())

    @contextlib.asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[LocalRoom]:
        """The room, subscribed to before its replica is first read."""
        room = self._open.get(code) or self._start(code)
        room.users += 1
        try:
            if not room.replica.current:
                await self._rooms.following(code)
            yield room
        finally:
            self.release(room)

    def _start(self, code: str) -> LocalRoom:
        room = self._open[code] = LocalRoom(code, self._rooms, self._manager, self._load, self.follower)
        self._rooms.follow(code, room.hear)
        return room

    def release(self, room: LocalRoom) -> None:
        room.users -= 1
        if not room.users:
            del self._open[room.code]
            self._rooms.unfollow(room.code)
            if not self.stopping:
                self._rooms.vacate(room.code)

    async def act(self, peer: Peer, code: str, action: Action, also: Sequence[Command] = ()) -> Reply:
        async with self.using(code) as room:
            return await room.commits.submit(room.actor(peer), action, also)
