"""A peer's end. Its seat is kept, and marked as away."""

import asyncio

from iconix.game.state.actions import Drop
from iconix.store.rooms.identities import Identities
from iconix_gateway.peers.menu import Menu
from iconix_gateway.peers.peer import Peer
from iconix_gateway.peers.standing import DONE_WITH_ROOM, Standing
from iconix_gateway.presence.connected import Connected
from iconix_gateway.rooms import unasked
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.membership import Membership

# Time for a token's newer connection to take the seat, so that nobody sees it empty.
_HANDOVER_SECONDS = 1


class Parting:
    def __init__(
        self,
        identities: Identities,
        connected: Connected,
        local_rooms: LocalRooms,
        membership: Membership,
        menu: Menu,
    ) -> None:
        self._identities = identities
        self._connected = connected
        self._local_rooms = local_rooms
        self._membership = membership
        self._menu = menu

    async def part(self, peer: Peer) -> None:
        self._menu.remove(peer)
        self._connected.remove(peer)
        if room := self._local_rooms.get(peer.code):
            room.broadcast.remove(peer)
            if peer.standing is Standing.SUPERSEDED:
                await asyncio.sleep(_HANDOVER_SECONDS)
            if not self._local_rooms.stopping:
                await unasked.act_until_decided(self._local_rooms, peer, Drop())
        if peer.standing in DONE_WITH_ROOM:
            self._identities.goodbye(peer.id, peer.stamp)
        self._membership.leave(peer)
        self._membership.forget_former_room(peer)
