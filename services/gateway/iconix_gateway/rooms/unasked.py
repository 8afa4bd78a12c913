"""Acting in a room for a peer that did not ask for it, such as to claim or drop its seat.

A refusal needs no answer here: it means that the room has moved on without the peer.
"""

import asyncio
import logging

from iconix.errors import Unavailable
from iconix.game.state.actions import Action
from iconix.protocol.refusals import Refusal
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRooms

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1


async def act_once(local_rooms: LocalRooms, peer: Peer, code: str, action: Action) -> bool:
    """Whether Redis has decided it."""
    try:
        await local_rooms.act(peer, code, action)
    except (Refusal, Unavailable) as error:
        log.debug("presence_not_changed", extra={"cause": getattr(error, "reason", "unavailable")})
        return isinstance(error, Refusal)
    return True


async def act_until_decided(local_rooms: LocalRooms, peer: Peer, action: Action) -> None:
    """In the peer's room. An outage ends the attempts, since the new lease then sees to it."""
    room = local_rooms.get(peer.code)
    lease = room and room.partition.lease
    while room and peer.code == room.code and room.partition.up and lease == room.partition.lease:
        if await act_once(local_rooms, peer, room.code, action):
            return
        await asyncio.sleep(_RETRY_SECONDS)
