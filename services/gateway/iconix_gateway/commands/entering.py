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
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.membership import Membership
from iconix_gateway.sessions.session import Session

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

    async def create(self, session: Session, command: commands.Create) -> Reply:
        deck = await self.deck(command.deck or RoomSettings().deck)
        if session.code:
            await self._primaries.check()
            raise Refusal("already_in_room")
        await allowances.spend_room(self._primaries, session.client.address, self._settings.rooms_per_address)
        for _ in range(_CODE_DRAWS):
            code = self._primaries.draw_code(RANDOM)
            url = client_info.invite(self._settings, session.client, command.share_url, code)
            try:
                created = RoomCreated(code=code, share_url=url)
                reply = await self.enter(session, code, Open(command, deck, url), created)
            except Refusal as refusal:
                # That is how the rules say that the code is taken.
                if refusal.code == "already_in_room":
                    continue
                raise
            log.info("room_created", extra={"deck": deck.id})
            return reply
        raise Unavailable

    async def join(self, session: Session, command: commands.Join) -> Reply:
        code = await self._find(session, command.code)
        return await self.enter(session, code, command, RoomJoined(code=code))

    async def watch(self, session: Session, command: commands.Watch) -> Reply:
        return await self.enter(session, await self._find(session, command.code), command)

    async def follow_link(self, session: Session, command: commands.ClientInfo) -> Reply:
        if typed := codes.invited(command.url or ""):
            code = codes.read(typed)
            if await self._exists(session, code) and code:
                session.send(AutoJoin(code=code))
        return DONE

    async def _find(self, session: Session, typed: str) -> str:
        code = codes.read(typed)
        if not await self._exists(session, code) or code is None:
            raise Refusal("no_such_room")
        if session.code not in (None, code):
            raise Refusal("already_in_room")
        return code

    async def _exists(self, session: Session, code: str | None) -> bool:
        own = code is not None and session.code == code
        if not own and session.misses and session.misses.exhausted(monotonic()):
            raise Refusal("too_many_codes")
        address, limit = session.client.address, self._settings.wrong_codes_per_address
        found = await allowances.look_up(self._primaries, address, limit, code, session.id)
        if not found:
            session.misses = session.misses or Misses(self._settings.wrong_codes_per_socket)
            session.misses.add(monotonic())
        return found

    async def enter(
        self, session: Session, code: str, action: Action, announcement: Event | None = None
    ) -> Reply:
        noted = [] if isinstance(action, commands.Watch) else self._identities.noting(session.id, code)
        async with self._local_rooms.using(code) as room:
            try:
                reply = await room.commits.submit(room.actor(session), action, noted)
            except Unavailable:
                self._membership.note_no_answer(session, code)
                raise
            if announcement:
                session.send(announcement)
            self._membership.enter(session, room)
        return reply
