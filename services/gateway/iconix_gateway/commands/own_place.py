"""Commands that change the peer as well as its room: its name, leaving, and the menu."""

from iconix.errors import Unavailable
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Named, Reply
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms.identities import Identities
from iconix_gateway.peers.menu import Menu
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.membership import Membership


class OwnPlace:
    def __init__(
        self,
        primaries: Primaries,
        identities: Identities,
        local_rooms: LocalRooms,
        membership: Membership,
        menu: Menu,
    ) -> None:
        self._primaries = primaries
        self._identities = identities
        self._local_rooms = local_rooms
        self._membership = membership
        self._menu = menu

    async def code(self, peer: Peer) -> str:
        """That of the peer's room, or a refusal."""
        if peer.code is None:
            # `unavailable` takes precedence.
            await self._primaries.check()
            raise Refusal("not_in_room")
        return peer.code

    async def enter_menu(self, peer: Peer, _: commands.EnterMenu) -> Reply:
        if peer.code is None:
            self._menu.add(peer)
        return DONE

    async def leave(self, peer: Peer, code: str, command: commands.Leave) -> Reply:
        try:
            reply = await self._local_rooms.act(peer, code, command)
        except Unavailable:
            peer.may_have_left = True
            raise
        self._membership.leave(peer)
        return reply

    async def rename(self, peer: Peer, command: commands.SetName) -> Reply:
        """A name given in a room is for that room alone."""
        if peer.code is not None or command.code is not None:
            code = await self.code(peer)
            reply = await self._local_rooms.act(peer, code, command)
            if peer.code == code:
                peer.name_in_room = command.name
            return reply
        await self._identities.rename(peer.id, command.name)
        peer.name = command.name
        if peer in self._menu:
            self._menu.add(peer)
        return Named(name=command.name)
