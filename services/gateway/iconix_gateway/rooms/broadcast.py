"""What the peers in one room are sent: its events, their cards and their snapshots."""

from collections.abc import Callable, Collection
from functools import partial

from iconix.game.state.people import MEMBER
from iconix.game.state.room import Room
from iconix.game.views import snapshot
from iconix.protocol.events import RosterUpdate
from iconix.store.rooms.codec import Update
from iconix.store.rooms.commits import Rooms
from iconix_gateway.admission.load import Load
from iconix_gateway.peers.peer import Peer, framed
from iconix_gateway.rooms.replica import Replica
from iconix_gateway.rooms.roster import Roster
from iconix_gateway.transport import packets
from iconix_gateway.transport.manager import RoomManager
from iconix_gateway.transport.packets import Frame

# More cards or snapshots than this are made in slices, from a copy of the room as it was.
_MADE_AT_ONCE = 50


class Broadcast:
    def __init__(self, replica: Replica, rooms: Rooms, manager: RoomManager, load: Load) -> None:
        self.peers: dict[str, Peer] = {}
        self._replica = replica
        self._manager = manager
        self._code = replica.room.code
        self._partition = rooms.partition(self._code)
        self._grace_ms = rooms.limits.grace_ms
        self._roster = Roster(replica, rooms, manager.fan_out, load)

    def add(self, peer: Peer) -> None:
        self.peers[peer.id] = peer
        playing = self._replica.room.seat(peer.id) is not None
        self._manager.listen(self._code, peer.connection, playing=playing)
        self._roster.send_soon()

    def remove(self, peer: Peer) -> None:
        if self.peers.get(peer.id) is peer:
            del self.peers[peer.id]
        self._manager.stop_listening(self._code, peer.connection)
        self._roster.remove(peer)

    def send_events(self, update: Update) -> list[Peer]:
        """Gives the peers that the update also owes a snapshot."""
        if any(field == "control" or field.startswith(MEMBER) for field in update.writes):
            self._roster.forget()
            self._roster.send_soon()
        owed: dict[str, Peer] = {}
        for to, name, payload in update.sendings:
            if name == "state":
                owed |= self._addressed(to)
                # Other names, perhaps, on a gateway that may hold none of those who get a snapshot.
                self._roster.forget()
                self._roster.send_soon()
            elif name == "cards":
                self._send_each(self._addressed(to).values(), lambda peer: partial(_card, peer.id))
            elif to is None:
                self._manager.send_to_room(self._code, packets.event(name, payload))
            elif peer := self.peers.get(to):
                peer.connection.post(packets.event(name, payload))
        return list(owed.values())

    def send_states(self, peers: Collection[Peer]) -> None:
        """From its `roomState` on, a peer gets every update that the replica applies."""
        self._send_each(peers, lambda peer: partial(self._state, peer.id, self._roster.place(peer)))

    def send_state_if_current(self, peer: Peer) -> None:
        if self._replica.current and self._partition.up and self._replica.room.exists:
            self.send_states([peer])

    def forget_roster(self) -> None:
        self._roster.forget()

    def _addressed(self, to: str | None) -> dict[str, Peer]:
        if to is None:
            return self.peers
        return {to: self.peers[to]} if to in self.peers else {}

    def _send_each(
        self, peers: Collection[Peer], maker: Callable[[Peer], Callable[[Room], Frame | None]]
    ) -> None:
        room = self._replica.room
        if not room.exists:
            return
        if len(peers) <= _MADE_AT_ONCE:
            for peer in peers:
                if frame := maker(peer)(room):
                    peer.connection.post(frame)
        else:
            room = room.copy()
            for peer in peers:
                self._manager.fan_out.defer(self._code, [peer.connection], partial(maker(peer), room))

    def _state(self, player: str, roster: RosterUpdate, room: Room) -> Frame:
        return framed(snapshot.state(room, player, self._partition.clock.now(), self._grace_ms, roster))


def _card(player: str, room: Room) -> Frame | None:
    dealt = snapshot.boards_dealt(room, player)
    return framed(dealt) if dealt else None
