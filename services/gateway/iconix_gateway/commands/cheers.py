"""Cheers. They change nothing, so they go through the Socket.IO manager and not through a commit."""

from time import monotonic

from iconix.errors import Unavailable
from iconix.game.seating import gestures
from iconix.protocol.commands import SendCheer
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply
from iconix_gateway.admission.rate_limits import Bucket
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRoom, LocalRooms
from iconix_gateway.transport.manager import RoomManager

_PER_SECOND, _AT_ONCE = 0.5, 4
# A larger room hears only a sample of its cheers: so many deliveries a second, over all gateways.
_SMALL_ROOM = 12
_DELIVERIES_PER_SECOND = 100


class Cheers:
    def __init__(self, local_rooms: LocalRooms, manager: RoomManager) -> None:
        self._local_rooms = local_rooms
        self._manager = manager

    async def send(self, peer: Peer, code: str, command: SendCheer) -> Reply:
        peer.cheers = peer.cheers or Bucket(_PER_SECOND, _AT_ONCE)
        if not peer.cheers.spend(monotonic()):
            raise Refusal("too_fast")
        async with self._local_rooms.using(code) as room:
            if not room.partition.up:
                raise Unavailable
            await room.replica.ready()
            event = gestures.cheer(room.replica.room, peer.id, command)
            if _is_heard(room):
                await self._manager.emit(event.wire, event, to=code)
            else:
                peer.send(event)
        return DONE


def _is_heard(room: LocalRoom) -> bool:
    roster, now = room.replica.room.roster, monotonic()
    people = roster.seated + roster.watching
    if people > _SMALL_ROOM:
        if now < room.cheers_quiet_until:
            return False
        share_here = max(1, len(room.broadcast.peers)) / people
        room.cheers_quiet_until = now + people / (_DELIVERIES_PER_SECOND * share_here)
    return True
