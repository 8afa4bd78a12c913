"""Keeping each peer in step with its room's record of it: entering, leaving, a kick, a lost room."""

from functools import partial

from iconix.errors import Unavailable
from iconix.game.state.actions import Return
from iconix.game.state.people import MEMBER
from iconix.protocol.commands import Join
from iconix.protocol.events import Kicked, RoomEnded, room_ended
from iconix.protocol.refusals import Refusal
from iconix.store.rooms.codec import Update
from iconix_gateway.peers.menu import Menu
from iconix_gateway.peers.peer import Peer
from iconix_gateway.peers.standing import Change, Standing
from iconix_gateway.rooms import unasked
from iconix_gateway.rooms.local_rooms import LocalRoom, LocalRooms


class Membership:
    def __init__(self, local_rooms: LocalRooms, menu: Menu) -> None:
        self._local_rooms = local_rooms
        self._menu = menu
        local_rooms.follower = self

    def enter(self, peer: Peer, room: LocalRoom) -> None:
        """Bring in a peer whose entry is committed, and send it the room."""
        if peer.code is None:
            room.users += 1
            self.forget_former_room(peer)
            peer.code = room.code
            self._menu.remove(peer)
        room.broadcast.add(peer)
        self._resend([peer], room)

    def leave(self, peer: Peer) -> None:
        room, peer.code = self._local_rooms.get(peer.code), None
        if room is not None:
            peer.name_in_room = None
            peer.change(Change.LEAVE)
            room.broadcast.remove(peer)
            self._local_rooms.release(room)
            self._menu.add_unasked(peer)

    def hold_as_kicked(self, peer: Peer, room: LocalRoom) -> None:
        """Take the peer out, but follow the room for it, in case the host undoes the kick."""
        room.users += 1
        self.leave(peer)
        self.forget_former_room(peer)
        if older := room.kicked.get(peer.id):
            self.forget_former_room(older)
        room.kicked[peer.id], peer.former_code = peer, room.code
        peer.change(Change.KICK)

    def forget_former_room(self, peer: Peer) -> None:
        room, peer.former_code = self._local_rooms.get(peer.former_code), None
        if room is not None and room.kicked.get(peer.id) is peer:
            del room.kicked[peer.id]
            self._local_rooms.release(room)

    def note_no_answer(self, peer: Peer, code: str) -> None:
        """The peer tried to enter a room, and Redis did not say whether it had."""
        if peer.code is None:
            self.forget_former_room(peer)
            peer.former_code = code
            peer.change(Change.NO_ANSWER)

    async def resume(self, peer: Peer) -> None:
        """Take up the seat that the peer may have in its former room."""
        if peer.former_code is None or peer.closed:
            return
        async with self._local_rooms.using(peer.former_code) as room:
            try:
                await room.commits.submit(room.actor(peer), Return())
            except Unavailable:
                self.note_no_answer(peer, room.code)
            except Refusal as refusal:
                if refusal.code != "banned" or peer.standing is Standing.UNSURE:
                    self.forget_former_room(peer)
                    peer.change(Change.LEAVE)
            else:
                self.enter(peer, room)

    def follow(self, room: LocalRoom, update: Update) -> None:
        owed_state = room.broadcast.send_events(update)
        # The room can end for some alone, as when a new session begins.
        for to, name, _ in update.sendings:
            if to and name == RoomEnded.wire and (ended_for := room.broadcast.peers.get(to)):
                self.leave(ended_for)
        if not room.replica.room.exists:
            for peer in list(room.broadcast.peers.values()):
                self.leave(peer)
            for peer in list(room.kicked.values()):
                self._review_kick(peer, room)
            return
        for field in update.writes:
            if field.startswith(MEMBER):
                player = field.removeprefix(MEMBER)
                if present := room.broadcast.peers.get(player):
                    self._belongs(present, room)
                elif kicked := room.kicked.get(player):
                    self._review_kick(kicked, room)
        # Last, since a snapshot already holds the effect of every event in this update.
        room.broadcast.send_states([each for each in owed_state if each.id in room.broadcast.peers])

    def start_afresh(self, room: LocalRoom) -> None:
        room.broadcast.forget_roster()
        for peer in list(room.kicked.values()):
            self._review_kick(peer, room)
        self._resend(list(room.broadcast.peers.values()), room)

    def _resend(self, peers: list[Peer], room: LocalRoom) -> None:
        """Send each the room as it is, or the reason why it is not in it."""
        inside = []
        for peer in peers:
            if self._belongs(peer, room):
                inside.append(peer)
                peer.may_have_left = False
            elif peer.standing is Standing.KICKED_UNHEARD:
                peer.send(Kicked(code=room.code))
            elif peer.standing is Standing.OUTSIDE and not peer.asked_to_leave:
                peer.send(room_ended("room_lost"))
        room.broadcast.send_states(inside)

    def _belongs(self, peer: Peer, room: LocalRoom) -> bool:
        """Whether the peer is in the room. If it is not, it is taken out."""
        member = room.replica.room.member(peer.id)
        if member is None or member.role == "left":
            # A watcher has no grace period, so a lapse of this gateway's lease is enough to lose one.
            if peer.standing is Standing.WATCHING and room.replica.room.exists:
                self._claim(peer)
                return True
            # That lapse makes a seat look absent, and the room may then free it.
            if peer.standing is Standing.SEATED and member and member.away_since is not None:
                room.broadcast.remove(peer)
                peer.queue(partial(self._sit_again, room))
            else:
                self.leave(peer)
        elif member.role == "banned":
            self.hold_as_kicked(peer, room)
        elif member.stamp > peer.stamp:
            peer.change(Change.SUPERSEDE)
        else:
            peer.change(Change.WATCH if member.role == "watching" else Change.SIT)
            if member.role == "seated":
                peer.name_in_room = member.name
            if (member.lease, member.stamp) != (room.partition.lease, peer.stamp):
                self._claim(peer)
            return True
        return False

    async def _sit_again(self, room: LocalRoom, peer: Peer) -> None:
        if peer.code != room.code or peer.closed:
            return
        await unasked.act_until_decided(self._local_rooms, peer, Join(code=room.code))
        if peer.code != room.code:
            return
        if room.replica.room.seat(peer.id):
            self.enter(peer, room)
        elif room.partition.up and room.replica.current:
            self.leave(peer)
            peer.send(room_ended("room_lost"))
        else:
            # It is looked at again when the room is next read.
            room.broadcast.add(peer)

    def _review_kick(self, peer: Peer, room: LocalRoom) -> None:
        member = room.replica.room.member(peer.id)
        if member is not None and member.role == "seated":
            # The host undid the kick.
            peer.queue(self.resume)
        elif member is None or member.role != "banned":
            self.forget_former_room(peer)
            peer.change(Change.LEAVE)

    def _claim(self, peer: Peer) -> None:
        """See to it that Redis has the peer as its member's connection."""
        if not peer.closed:
            action = Return(peer.standing is Standing.WATCHING)
            peer.queue(partial(unasked.act_until_decided, self._local_rooms, action=action))
