"""A peer's beginning: its `welcome`, and the seat that its token may hold."""

import asyncio
from functools import partial

from iconix.errors import Unavailable
from iconix.game.state.actions import Return
from iconix.game.views import people
from iconix.protocol.events import Kicked, Notice, ServiceStatus, Site, Welcome
from iconix.protocol.refusals import Refusal
from iconix.protocol.room_settings import RoomSettings
from iconix.settings import Settings
from iconix.store.redis.connection import RETRY_SECONDS
from iconix.store.redis.primaries import Primaries
from iconix_gateway.admission.queue import AdmissionQueue
from iconix_gateway.admission.waiting import Reseating
from iconix_gateway.http.site import build
from iconix_gateway.peers.auth import Auth
from iconix_gateway.peers.menu import Menu
from iconix_gateway.peers.peer import Peer
from iconix_gateway.peers.standing import Change
from iconix_gateway.presence.connected import Connected
from iconix_gateway.presence.obeying import Obeying
from iconix_gateway.rooms.local_rooms import LocalRoom, LocalRooms
from iconix_gateway.rooms.membership import Membership


def _site(settings: Settings) -> Site | None:
    site = Site(
        name=settings.site_name or "",
        privacy_url=settings.privacy_url or "",
        contact_url=settings.contact_url or "",
        staff_only=bool(settings.staff_passphrase),
        takes_complaints=bool(settings.admin_token),
    )
    return None if site == Site() else site


class Greeting:
    def __init__(
        self,
        settings: Settings,
        primaries: Primaries,
        connected: Connected,
        local_rooms: LocalRooms,
        membership: Membership,
        menu: Menu,
        queue: AdmissionQueue,
        obeying: Obeying,
    ) -> None:
        self._obeying = obeying
        self._site = _site(settings)
        self._settings = settings
        self._reseating = Reseating(queue)
        self._primaries = primaries
        self._connected = connected
        self._local_rooms = local_rooms
        self._membership = membership
        self._menu = menu

    def begin(self, peer: Peer, auth: Auth) -> None:
        if auth.returning:
            peer.queue(partial(self._welcome_back, auth.token))
            return
        self._connected.add_new(peer)
        self._welcome(peer, auth.token)
        if not self._primaries.up:
            peer.send(ServiceStatus(available=False))
        self._menu.add_unasked(peer)

    async def _welcome_back(self, token: str, peer: Peer) -> None:
        """Without Redis there is no telling whether the token holds a seat, so the welcome waits for it."""
        known = None
        while not peer.closed:
            try:
                # A second hello would announce a newer connection, and the peer would yield to itself.
                known = known or await self._connected.add_returning(peer)
                if known is None:
                    # Its client has most likely moved on. If not, it connects again, and is then the newest.
                    peer.connection.end()
                    return
                if known.room:
                    if not await self._reseating.wait(known.room, peer.has_left):
                        return
                    await self._return_to(known.room, token, peer)
                else:
                    self._welcome(peer, token)
                if peer.code is None:
                    self._menu.add_unasked(peer)
                return
            except Unavailable:
                peer.refuse_waiting()
                await asyncio.sleep(RETRY_SECONDS)
                # In turns, or thousands would ask at the same moment.
                await self._reseating.wait(None, peer.has_left)

    async def _return_to(self, code: str, token: str, peer: Peer) -> None:
        async with self._local_rooms.using(code) as room:
            try:
                await room.commits.submit(room.actor(peer), Return())
            except Refusal as refusal:
                self._welcome(peer, token)
                if refusal.code == "banned":
                    peer.send(Kicked(code=code))
                    self._membership.hold_as_kicked(peer, room)
            else:
                self._welcome(peer, token, room)
                self._membership.enter(peer, room)

    def _welcome(self, peer: Peer, token: str, room: LocalRoom | None = None) -> None:
        """Someone with a seat is greeted as the room knows them, which may be by a generated name."""
        name, code = peer.name, None
        if room and (seat := room.replica.room.seat(peer.id)):
            name, code = people.name(room.replica.room, seat), room.code
        tables = self._settings.public_tables and not self._settings.staff_passphrase
        peer.send(
            Welcome(
                player_id=peer.id,
                name=name,
                token=token,
                code=code,
                public_tables=tables,
                site=self._site,
                other_release=None if peer.build in (None, build()) else RoomSettings(),
            )
        )
        if notice := self._obeying.orders.notice:
            peer.send(Notice(text=notice))
        peer.change(Change.WELCOME)
