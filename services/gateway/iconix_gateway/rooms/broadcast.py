"""What the sessions in one room are sent: its events, their cards and their snapshots."""

from collections.abc import Callable, Collection
from functools import partial

from iconix.game.state.people import MEMBER
from iconix.game.state.room import Room
from iconix.game.views import snapshot
from iconix.protocol.events import RosterUpdate
from iconix.store.rooms.codec import Update
from iconix.store.rooms.commits import Rooms
from iconix_gateway.admission.load import Load
from iconix_gateway.rooms.replica import Replica
from iconix_gateway.rooms.roster import Roster
from iconix_gateway.sessions.session import Session, framed
from iconix_gateway.transport import packets
from iconix_gateway.transport.manager import RoomManager
from iconix_gateway.transport.packets import Frame

# More cards or snapshots than this are made in slices, from a copy of the room as it was.
_MADE_AT_ONCE = 50


class Broadcast:
    def __init__(self, replica: Replica, rooms: Rooms, manager: RoomManager, load: Load) -> None:
        self.sessions: dict[str, Session] = {}
        self._replica = replica
        self._manager = manager
        self._code = replica.room.code
        self._partition = rooms.partition(self._code)
        self._grace_ms = rooms.limits.grace_ms
        self._roster = Roster(replica, rooms, manager.fan_out, load)

    def add(self, session: Session) -> None:
        self.sessions[session.id] = session
        playing = self._replica.room.seat(session.id) is not None
        self._manager.listen(self._code, session.connection, playing=playing)
        self._roster.send_soon()

    def remove(self, session: Session) -> None:
        if self.sessions.get(session.id) is session:
            del self.sessions[session.id]
        self._manager.stop_listening(self._code, session.connection)
        self._roster.remove(session)

    def send_events(self, update: Update) -> list[Session]:
        """Gives the sessions that the update also owes a snapshot."""
        if any(field == "control" or field.startswith(MEMBER) for field in update.writes):
            self._roster.forget()
            self._roster.send_soon()
        owed: dict[str, Session] = {}
        for to, name, payload in update.sendings:
            if name == "state":
                owed |= self._addressed(to)
                # Other names, perhaps, on a gateway that may hold none of those who get a snapshot.
                self._roster.forget()
                self._roster.send_soon()
            elif name == "cards":
                self._send_each(self._addressed(to).values(), lambda session: partial(_card, session.id))
            elif to is None:
                self._manager.send_to_room(self._code, packets.event(name, payload))
            elif session := self.sessions.get(to):
                session.connection.post(packets.event(name, payload))
        return list(owed.values())

    def send_states(self, sessions: Collection[Session]) -> None:
        """From its `roomState` on, a session gets every update that the replica applies."""
        self._send_each(
            sessions, lambda session: partial(self._state, session.id, self._roster.place(session))
        )

    def send_state_if_current(self, session: Session) -> None:
        if self._replica.current and self._partition.up and self._replica.room.exists:
            self.send_states([session])

    def forget_roster(self) -> None:
        self._roster.forget()

    def _addressed(self, to: str | None) -> dict[str, Session]:
        if to is None:
            return self.sessions
        return {to: self.sessions[to]} if to in self.sessions else {}

    def _send_each(
        self, sessions: Collection[Session], maker: Callable[[Session], Callable[[Room], Frame | None]]
    ) -> None:
        room = self._replica.room
        if not room.exists:
            return
        if len(sessions) <= _MADE_AT_ONCE:
            for session in sessions:
                if frame := maker(session)(room):
                    session.connection.post(frame)
        else:
            room = room.copy()
            for session in sessions:
                self._manager.fan_out.defer(self._code, [session.connection], partial(maker(session), room))

    def _state(self, player: str, roster: RosterUpdate, room: Room) -> Frame:
        return framed(snapshot.state(room, player, self._partition.clock.now(), self._grace_ms, roster))


def _card(player: str, room: Room) -> Frame | None:
    dealt = snapshot.boards_dealt(room, player)
    return framed(dealt) if dealt else None
