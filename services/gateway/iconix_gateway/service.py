"""One gateway process: its parts put together, served, and drained."""

import asyncio
import contextlib
import logging
import random
import socket
from collections.abc import Coroutine
from typing import Any

from iconix import metrics as common_metrics
from iconix import serving, web
from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix.store.console.operator import Stores
from iconix.store.decks.library import DeckLibrary
from iconix.store.redis import connect
from iconix.store.redis.gateway_channel import GatewayChannel
from iconix.store.redis.memory import Memory
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms.commits import Rooms
from iconix.store.rooms.identities import Identities
from iconix.store.rooms.leases import Leases
from iconix.store.saved.saved_limits import SavedLimits
from iconix_gateway import metrics
from iconix_gateway.admission.capacity import Capacity
from iconix_gateway.admission.load import Load
from iconix_gateway.admission.queue import AdmissionQueue
from iconix_gateway.admission.refusals import Refusals
from iconix_gateway.commands.dispatch import Dispatch
from iconix_gateway.commands.screening import Screening
from iconix_gateway.http import deck_routes, logo_routes, openapi, site
from iconix_gateway.http.blocking import Blocking
from iconix_gateway.http.console import routes as console
from iconix_gateway.http.links import routes as links
from iconix_gateway.http.prepared import PreparedResponses
from iconix_gateway.http.studio.routes import Studio
from iconix_gateway.peers import auth
from iconix_gateway.peers.menu import Menu
from iconix_gateway.peers.peer import Peer
from iconix_gateway.presence.connected import Connected
from iconix_gateway.presence.greeting import Greeting
from iconix_gateway.presence.heartbeat import Heartbeat
from iconix_gateway.presence.obeying import Obeying
from iconix_gateway.presence.parting import Parting
from iconix_gateway.presence.recovery import Recovery
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.membership import Membership
from iconix_gateway.rooms.position_checks import check_positions
from iconix_gateway.rooms.surveying import survey_rooms
from iconix_gateway.transport.bounded_socket import HttpSockets
from iconix_gateway.transport.client_connection import ClientConnection
from iconix_gateway.transport.endpoint import Endpoint
from iconix_gateway.transport.file_queue import FileQueue
from iconix_gateway.transport.input_batching import InputBatching
from iconix_gateway.transport.manager import RoomManager
from iconix_gateway.transport.server import Server
from iconix_gateway.transport.serving import served

log = logging.getLogger(__name__)

# For the balancer to see that the gateway is not ready, before its clients look for another.
_NOTICE_SECONDS = 1
_LONGEST_STEP_SECONDS = 0.25


class Gateway:
    def __init__(self, settings: Settings, decks: DeckLibrary, *, with_metrics: bool, studio: Studio) -> None:
        self.settings = settings
        self._primaries = primaries = Primaries(settings.redis_url)
        self.id = primaries.process_id
        self._rooms = rooms = Rooms(primaries, settings)
        identities = Identities(primaries, rooms.idle_ms)
        channel = GatewayChannel(primaries)

        self._load, capacity, refusals = Load(), Capacity(settings.max_connections), Refusals()
        queue = AdmissionQueue(self._load, refusals)
        self.manager = RoomManager(settings.redis_url, rooms, capacity)
        self.server = Server(settings, self.id, self.manager, capacity, self._begin_peer)
        self._endpoint = Endpoint(settings, self.server, channel, capacity, queue, refusals)
        self._sockets = HttpSockets(capacity, refusals, InputBatching(lambda: primaries.home.clock.now()))

        menu = Menu(with_names=settings.menu_names)
        self._local_rooms = local_rooms = LocalRooms(rooms, self.manager, self._load)
        membership = Membership(local_rooms, menu)

        connected = Connected(identities, channel)
        self._obeying = obeying = Obeying(primaries, connected, self.manager.fan_out, decks.drop_caches)
        self._greeting = Greeting(
            settings, primaries, connected, local_rooms, membership, menu, queue, obeying
        )
        self._part = Parting(identities, connected, local_rooms, membership, menu).part
        leases = Leases(primaries)
        recovery = Recovery(primaries, leases, identities, connected, local_rooms, membership)
        self._heartbeat = Heartbeat(rooms, leases, menu, queue, recovery)
        primaries.on_change = recovery.on_change

        self._memory = Memory(primaries)
        self._saved_limits = limits = SavedLimits(settings, rooms, self._memory)
        dispatch = Dispatch(
            settings,
            rooms,
            identities,
            decks,
            limits,
            local_rooms,
            membership,
            menu,
            self.manager,
            queue,
            studio.intake,
        )
        self._handler = Screening(settings, rooms, obeying, dispatch)

        self._prepared, self._files = PreparedResponses(), FileQueue(self._load)
        routers = [web.probes(self._hindrance), *([web.metrics()] if with_metrics else [])]
        routers.append(deck_routes.router(decks, self._prepared))
        routers += [
            studio.router,
            logo_routes.router(settings, rooms, limits, studio.uploading, studio.context),
            openapi.router,
            links.router(settings, decks),
            console.router(settings, Stores.of(rooms, studio.redis, studio.pictures), studio.context, limits),
        ]
        self._pages = web.application(*routers, site.router(self._prepared))
        self._pages.add_middleware(Blocking, settings=settings, blocks=obeying.blocks)

    def _begin_peer(self, connection: ClientConnection, sent: object) -> Peer:
        claimed = auth.read(sent)
        peer = Peer(connection, claimed, self.settings, self._handler, self._part)
        self._greeting.begin(peer, claimed)
        return peer

    def _hindrance(self) -> str | None:
        if not self._endpoint.accepting:
            return "stopping"
        return None if self._primaries.ready else "Redis is unavailable"

    def _jobs(self) -> list[Coroutine[Any, Any, None]]:
        return [
            self._primaries.maintain(),
            self._load.measure(),
            self._heartbeat.run(),
            check_positions(self._rooms, self._local_rooms),
            survey_rooms(self._rooms, self._local_rooms, lambda: self._heartbeat.leads),
            self._memory.watch(metrics.memory),
            self._saved_limits.watch(),
            self._obeying.run(),
            *([self._obeying.count_connections()] if self.settings.admin_token else []),
        ]

    async def drain(self, stop: serving.Stop) -> None:
        """Send the clients away a few at a time, so that the other gateways are not met by all at once."""
        self._endpoint.accepting, self._local_rooms.stopping = False, True
        connections = list(self.server.connections.values())
        log.info("gateway_draining", extra={"connections": len(connections)})
        random.shuffle(connections)
        loop = asyncio.get_running_loop()
        gap = min(self.settings.drain_seconds / max(1, len(connections)), _LONGEST_STEP_SECONDS)
        due = loop.time() + min(_NOTICE_SECONDS, self.settings.drain_seconds)
        for connection in [*connections, None]:
            while stop.drain and loop.time() < due:
                await asyncio.sleep(0.05)
            if connection:
                connection.end()
            due += gap
        # For commands under way, and the last polls.
        await asyncio.sleep(0.1)


async def serve(
    settings: Settings, sock: socket.socket, metrics_sock: socket.socket | None, stop: serving.Stop
) -> None:
    await connect.check(settings.redis_url)
    async with connect.client(settings.redis_url) as redis:
        studio = Studio(settings, redis)
        decks = studio.library
        if settings.decks_dir:
            # The library adds them itself once Redis is there.
            with contextlib.suppress(Unavailable):
                await decks.add_folder(settings.decks_dir)
        gateway = Gateway(settings, decks, with_metrics=metrics_sock is None, studio=studio)
        async with (
            serving.background(
                *gateway._jobs(),
                studio.watch_capacity(),
                studio.intake.watch(),
                studio.intake.announce(),
                common_metrics.observe_process("gateway"),
            ),
            web.served(web.application(web.metrics()), metrics_sock),
            served(
                gateway._sockets, gateway._endpoint, gateway._prepared, gateway._files, gateway._pages, sock
            ),
        ):
            log.info("gateway_started", extra={"gateway": gateway.id, "port": sock.getsockname()[1]})
            await stop.wait()
            await gateway.drain(stop)
            studio.stop()
    log.info("gateway_stopped")
