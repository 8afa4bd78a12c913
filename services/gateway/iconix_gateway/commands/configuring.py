"""Changing a room's settings, with the deck that they name looked up."""

from iconix.game.state.actions import Adjust
from iconix.protocol.commands import Configure
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Reply
from iconix_gateway.commands.entering import Entering
from iconix_gateway.commands.own_place import OwnPlace
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRooms


async def configure(
    entering: Entering, place: OwnPlace, local_rooms: LocalRooms, peer: Peer, command: Configure
) -> Reply:
    deck = None
    if command.deck:
        try:
            deck = await entering.deck(command.deck)
        except Refusal:
            # A room keeps its own deck, even if that is no longer on offer.
            local = local_rooms.get(peer.code)
            if not (
                local and local.replica.room.exists and local.replica.room.control.deck.id == command.deck
            ):
                raise
    return await local_rooms.act(peer, await place.code(peer), Adjust(command, deck))
