"""The ways into a room: making one, and finding one by its code."""

import logging
from time import monotonic

from iconix.errors import Unavailable
from iconix.game.state.actions import Action, Open
from iconix.game.text import codes
from iconix.protocol import commands
from iconix.protocol.events import AutoJoin, Event, RoomCreated, RoomJoined
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply
from iconix.protocol.room_settings import RoomSettings
from iconix.protocol.shapes import DeckRef
from iconix.settings import Settings
from iconix.store.decks.library import DeckLibrary
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms import allowances, effects
from iconix.store.rooms.commits import RANDOM, Rooms
from iconix.store.rooms.identities import Identities
from iconix_gateway.admission.rate_limits import Misses
from iconix_gateway.http import client_info
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.membership import Membership

log = logging.getLogger(__name__)

_CODE_DRAWS = 20


class Entering:
    def __init__(
        self,
        settings: Settings,
        primaries: Primaries,
        rooms: Rooms,
        identities: Identities,
        decks: DeckLibrary,
        local_rooms: LocalRooms,
        membership: Membership,
    ) -> None:
        self._settings = settings
        self._primaries = primaries
        self._rooms = rooms
        self._identities = identities
        self._decks = decks
        self._local_rooms = local_rooms
        self._membership = membership

    async def deck(self, deck_id: str) -> DeckRef:
        """The deck's current edition, held until the room's first renewal and beyond."""
        deck = await self._decks.resolve(deck_id)
        if deck is None:
            raise Refusal("unknown_deck")
        await self._decks.keep(deck.version, effects.outliving(self._rooms.idle_ms) // 1000)
        return deck

    async def create(self, peer: Peer, command: commands.Create) -> Reply:
        deck = await self.deck(command.deck or RoomSettings().deck)
        if peer.code:
            await self._primaries.check()
            raise Refusal("already_in_room")
        await allowances.spend_room(self._primaries, peer.client.address, self._settings.rooms_per_address)
        for _ in range(_CODE_DRAWS):
            code = self._primaries.draw_code(RANDOM)
            url = client_info.invite(self._settings, peer.client, command.share_url, code)
            try:
                created = RoomCreated(code=code, share_url=url)
                reply = await self.enter(peer, code, Open(command, deck, url), created)
            except Refusal as refusal:
                # That is how the rules say that the code is taken.
                if refusal.code == "already_in_room":
                    continue
                raise
            log.info("room_created", extra={"deck": deck.id})
            return reply
        raise Unavailable

    async def join(self, peer: Peer, command: commands.Join) -> Reply:
        code = await self._find(peer, command.code)
        return await self.enter(peer, code, command, RoomJoined(code=code))

    async def watch(self, peer: Peer, command: commands.Watch) -> Reply:
        return await self.enter(peer, await self._find(peer, command.code), command)

    async def follow_link(self, peer: Peer, command: commands.ClientInfo) -> Reply:
        if typed := codes.invited(command.url or ""):
            code = codes.read(typed)
            if await self._exists(peer, code) and code:
                peer.send(AutoJoin(code=code))
        return DONE

    async def _find(self, peer: Peer, typed: str) -> str:
        code = codes.read(typed)
        if not await self._exists(peer, code) or code is None:
            raise Refusal("no_such_room")
        if peer.code not in (None, code):
            raise Refusal("already_in_room")
        return code

    async def _exists(self, peer: Peer, code: str | None) -> bool:
        own = code is not None and peer.code == code
        if not own and peer.misses and peer.misses.exhausted(monotonic()):
            raise Refusal("too_many_codes")
        address, limit = peer.client.address, self._settings.wrong_codes_per_address
        found = await allowances.look_up(self._primaries, address, limit, code, peer.id)
        if not found:
            peer.misses = peer.misses or Misses(self._settings.wrong_codes_per_socket)
            peer.misses.add(monotonic())
        return found

    async def enter(self, peer: Peer, code: str, action: Action, announcement: Event | None = None) -> Reply:
        noted = [] if isinstance(action, commands.Watch) else self._identities.noting(peer.id, code)
        async with self._local_rooms.using(code) as room:
            try:
                reply = await room.commits.submit(room.actor(peer), action, noted)
            except Unavailable:
                self._membership.note_no_answer(peer, code)
                raise
            if announcement:
                peer.send(announcement)
            self._membership.enter(peer, room)
        return reply
