"""Keeping each session in step with its room's record of it: entering, leaving, a kick, a lost room."""

from functools import partial

from iconix.errors import Unavailable
from iconix.game.state.actions import Return
from iconix.game.state.people import MEMBER
from iconix.protocol.commands import Join, Leave
from iconix.protocol.events import Kicked, RoomEnded, room_ended
from iconix.protocol.refusals import Refusal
from iconix.store.rooms.codec import Update
from iconix_gateway.rooms import unasked
from iconix_gateway.rooms.local_rooms import LocalRoom, LocalRooms
from iconix_gateway.sessions.menu import Menu
from iconix_gateway.sessions.session import Session
from iconix_gateway.sessions.standing import Change, Standing


def _is_leaving(session: Session) -> bool:
    """Its own leave may show in a reading of the room before it is answered. That is no lost room."""
    return session.under_way is not None and isinstance(session.under_way.command, Leave)


class Membership:
    def __init__(self, local_rooms: LocalRooms, menu: Menu) -> None:
        self._local_rooms = local_rooms
        self._menu = menu
        local_rooms.on_update = self._follow
        local_rooms.on_reload = self._start_afresh

    def enter(self, session: Session, room: LocalRoom) -> None:
        """Bring in a session whose entry is committed, and send it the room."""
        if session.code is None:
            room.users += 1
            self.forget_former_room(session)
            session.code = room.code
            self._menu.remove(session)
        room.broadcast.add(session)
        self._resend([session], room)

    def leave(self, session: Session) -> None:
        room, session.code = self._local_rooms.get(session.code), None
        if room is not None:
            session.name_in_room = None
            session.change(Change.LEAVE)
            room.broadcast.remove(session)
            self._local_rooms.release(room)
            self._menu.add_unasked(session)

    def hold_as_kicked(self, session: Session, room: LocalRoom) -> None:
        """Take the session out, but follow the room for it, in case the host undoes the kick."""
        room.users += 1
        self.leave(session)
        self.forget_former_room(session)
        if older := room.kicked.get(session.id):
            self.forget_former_room(older)
        room.kicked[session.id], session.former_code = session, room.code
        session.change(Change.KICK)

    def forget_former_room(self, session: Session) -> None:
        room, session.former_code = self._local_rooms.get(session.former_code), None
        if room is not None and room.kicked.get(session.id) is session:
            del room.kicked[session.id]
            self._local_rooms.release(room)

    def note_no_answer(self, session: Session, code: str) -> None:
        """The session tried to enter a room, and Redis did not say whether it had."""
        if session.code is None:
            self.forget_former_room(session)
            session.former_code = code
            session.change(Change.NO_ANSWER)

    async def resume(self, session: Session) -> None:
        """Take up the seat that the session may have in its former room."""
        if session.former_code is None or session.closed:
            return
        async with self._local_rooms.using(session.former_code) as room:
            try:
                await room.commits.submit(room.actor(session), Return())
            except Unavailable:
                self.note_no_answer(session, room.code)
            except Refusal as refusal:
                if refusal.code != "banned" or session.standing is Standing.UNSURE:
                    self.forget_former_room(session)
                    session.change(Change.LEAVE)
            else:
                self.enter(session, room)

    def _follow(self, room: LocalRoom, update: Update) -> None:
        owed_state = room.broadcast.send_events(update)
        # The room can end for some alone, as when a new session begins.
        for to, name, _ in update.sendings:
            if to and name == RoomEnded.wire and (ended_for := room.broadcast.sessions.get(to)):
                self.leave(ended_for)
        if not room.replica.room.exists:
            for session in list(room.broadcast.sessions.values()):
                self.leave(session)
            for session in list(room.kicked.values()):
                self._review_kick(session, room)
            return
        for field in update.writes:
            if field.startswith(MEMBER):
                player = field.removeprefix(MEMBER)
                if present := room.broadcast.sessions.get(player):
                    self._belongs(present, room)
                elif kicked := room.kicked.get(player):
                    self._review_kick(kicked, room)
        # Last, since a snapshot already holds the effect of every event in this update.
        room.broadcast.send_states([each for each in owed_state if each.id in room.broadcast.sessions])

    def _start_afresh(self, room: LocalRoom) -> None:
        room.broadcast.forget_roster()
        for session in list(room.kicked.values()):
            self._review_kick(session, room)
        self._resend(list(room.broadcast.sessions.values()), room)

    def _resend(self, sessions: list[Session], room: LocalRoom) -> None:
        """Send each the room as it is, or the reason why it is not in it."""
        inside = []
        for session in sessions:
            if self._belongs(session, room):
                inside.append(session)
            elif session.standing is Standing.KICKED_UNHEARD:
                session.send(Kicked(code=room.code))
            elif session.standing is Standing.OUTSIDE and not _is_leaving(session):
                session.send(room_ended("room_lost"))
        room.broadcast.send_states(inside)

    def _belongs(self, session: Session, room: LocalRoom) -> bool:
        """Whether the session is in the room. If it is not, it is taken out."""
        member = room.replica.room.member(session.id)
        if member is None or member.role == "left":
            # A watcher has no grace period, so a lapse of this gateway's lease is enough to lose one.
            if session.standing is Standing.WATCHING and room.replica.room.exists:
                self._claim(session)
                return True
            # That lapse makes a seat look absent, and the room may then free it.
            if session.standing is Standing.SEATED and member and member.away_since is not None:
                room.broadcast.remove(session)
                session.queue(partial(self._sit_again, room))
            else:
                self.leave(session)
        elif member.role == "banned":
            self.hold_as_kicked(session, room)
        elif member.stamp > session.stamp:
            session.change(Change.SUPERSEDE)
        else:
            session.change(Change.WATCH if member.role == "watching" else Change.SIT)
            if member.role == "seated":
                session.name_in_room = member.name
            if (member.lease, member.stamp) != (room.partition.lease, session.stamp):
                self._claim(session)
            return True
        return False

    async def _sit_again(self, room: LocalRoom, session: Session) -> None:
        if session.code != room.code or session.closed:
            return
        await unasked.act_until_decided(self._local_rooms, session, Join(code=room.code))
        if session.code != room.code:
            return
        if room.replica.room.seat(session.id):
            self.enter(session, room)
        elif room.partition.up and room.replica.current:
            self.leave(session)
            session.send(room_ended("room_lost"))
        else:
            # It is looked at again when the room is next read.
            room.broadcast.add(session)

    def _review_kick(self, session: Session, room: LocalRoom) -> None:
        member = room.replica.room.member(session.id)
        if member is not None and member.role == "seated":
            # The host undid the kick.
            session.queue(self.resume)
        elif member is None or member.role != "banned":
            self.forget_former_room(session)
            session.change(Change.LEAVE)

    def _claim(self, session: Session) -> None:
        """See to it that Redis has the session as its member's connection."""
        if not session.closed:
            action = Return(session.standing is Standing.WATCHING)
            session.queue(partial(unasked.act_until_decided, self._local_rooms, action=action))
