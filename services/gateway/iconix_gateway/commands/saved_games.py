"""Saving a game within the limits, opening it with its host key, and deleting it."""

import logging

from iconix.game.hosting import saved
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Reply
from iconix.store.saved import saved_budget
from iconix.store.saved.saved_limits import SavedLimits
from iconix_gateway.commands.entering import Entering
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRoom, LocalRooms

log = logging.getLogger(__name__)


async def require_host(room: LocalRoom, peer: Peer, command: commands.HostCommand) -> None:
    """Ask the rules, with a command that changes nothing, before anything is spent on the sender."""
    await room.commits.submit(room.actor(peer), commands.GetReport(code=command.code, round=command.round))


class SavedGames:
    def __init__(self, limits: SavedLimits, local_rooms: LocalRooms, entering: Entering) -> None:
        self._rooms = limits.rooms
        self._limits = limits
        self._local_rooms = local_rooms
        self._entering = entering

    async def save(self, peer: Peer, code: str, command: commands.SaveRoom) -> Reply:
        async with self._local_rooms.using(code) as room:
            await require_host(room, peer, command)
            if first := not room.replica.room.control.saved:
                await self._limits.admit(code, peer.client.address, saved_budget.LEAST_BYTES)
            reply = await room.commits.submit(room.actor(peer), command)
        if first:
            log.info("game_saved")
        return reply

    async def open(self, peer: Peer, command: commands.OpenRoom) -> Reply:
        """A wrong key says nothing of whether its room exists, and its secret is too long to guess."""
        code = saved.code_in(command.host_key)
        # Checked here too, so that a wrong key never has a whole room read.
        if code is None or not saved.opens(await self._rooms.control_of(code), command.host_key):
            raise Refusal("bad_host_key")
        if peer.code not in (None, code):
            raise Refusal("already_in_room")
        return await self._entering.enter(peer, code, command)

    async def delete(self, peer: Peer, code: str, command: commands.DeleteRoom) -> Reply:
        reply = await self._local_rooms.act(peer, code, command)
        log.info("game_deleted")
        await self._limits.refund(peer.client.address)
        return reply
