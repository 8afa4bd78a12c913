"""Seating a visitor at a public table: the fullest that has a seat, or else a new one."""

import logging

from iconix.errors import Unavailable
from iconix.game.state.actions import OpenTable
from iconix.game.state.room import Room
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Reply
from iconix.settings import Settings
from iconix.store.rooms import allowances, table_index
from iconix.store.rooms.commits import RANDOM, Rooms
from iconix_gateway.commands.entering import Entering
from iconix_gateway.http import client_info
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRoom, LocalRooms

log = logging.getLogger(__name__)

_DECK = "tradicional"
# Of tables from the list. After these, a new one is opened.
_ATTEMPTS = 8
_NO_SEAT_THERE = ("not_found", "room_full", "already_in_room")


class QuickPlay:
    def __init__(self, settings: Settings, rooms: Rooms, local_rooms: LocalRooms, entering: Entering) -> None:
        self._settings = settings
        self._rooms = rooms
        self._local_rooms = local_rooms
        self._entering = entering

    async def seat(self, peer: Peer, command: commands.QuickPlay) -> Reply:
        if not self._settings.public_tables or self._settings.staff_passphrase:
            raise Refusal("tables_off")
        if peer.code is not None:
            return await self._repeat(peer, peer.code, command)
        for attempt in range(_ATTEMPTS + 1):
            code = self._rooms.primaries.draw_code(RANDOM)
            if attempt < _ATTEMPTS:
                code = await table_index.reserve(self._rooms, code)
            if not self._rooms.partition(code).up:
                # Its next round lists it again.
                table_index.correct(self._rooms, Room(code))
            elif reply := await self._try(peer, code, command):
                return reply
        raise Unavailable

    async def _repeat(self, peer: Peer, code: str, command: commands.QuickPlay) -> Reply:
        local = self._local_rooms.get(code)
        if not (local and local.replica.room.exists and local.replica.room.control.public):
            await self._rooms.primaries.check()
            raise Refusal("already_in_room")
        return await self._entering.enter(peer, code, command)

    async def _try(self, peer: Peer, code: str, command: commands.QuickPlay) -> Reply | None:
        async with self._local_rooms.using(code) as room:
            await room.replica.ready()
            try:
                opened = None if room.replica.room.exists else await self._open(peer, room)
                return opened or await self._entering.enter(peer, code, command)
            except Refusal as refusal:
                table_index.correct(self._rooms, room.replica.room)
                if refusal.code not in _NO_SEAT_THERE:
                    raise
                return None

    async def _open(self, peer: Peer, room: LocalRoom) -> Reply | None:
        """None if someone else who was sent to this code has just opened it. Only the opener pays."""
        client, primaries, limit = peer.client, self._rooms.primaries, self._settings.rooms_per_address
        await allowances.spend_room(primaries, client.address, limit, cost=0)
        invite = client_info.invite(self._settings, client, None, room.code)
        action = OpenTable(await self._entering.deck(_DECK), invite)
        try:
            reply = await self._entering.enter(peer, room.code, action)
        except Refusal as refusal:
            if refusal.code != "already_in_room":
                raise
            return None
        allowances.count_room(primaries, client.address, limit)
        log.info("room_created", extra={"deck": _DECK, "public": True})
        return reply
