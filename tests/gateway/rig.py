"""A gateway in the test's own process, on a real Redis, with no sockets and none of its periodic jobs.

So nothing happens unless the test makes it, and the test decides what is lost or late.
"""

import asyncio
import contextlib
import json

from websockets.protocol import Protocol, Side

from iconix import serving
from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix.store.decks.library import DeckLibrary
from iconix.store.redis import connect
from iconix_gateway.http.client_info import Client
from iconix_gateway.http.studio.routes import Studio
from iconix_gateway.service import Gateway
from iconix_gateway.transport import packets
from tests.support.waiting import until


class Rig:
    def __init__(self, gateway):
        self.gateway = gateway
        self.rooms = gateway._rooms
        self.primaries = gateway._primaries
        self.partition = self.primaries.home
        self.commits = 0
        # How many of the next commits take effect and are reported as `Unavailable`.
        self.lost_replies = 0
        # While it is a list, messages on rooms' channels wait in it.
        self.held = None
        self._submit, self._follow = self.rooms.submit, self.rooms.follow
        self.rooms.submit, self.rooms.follow = self._count_and_submit, self._follow_or_hold

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, url, **settings):
        async with connect.client(url) as redis:
            studio = Studio(chosen := Settings(redis_url=url, **settings), redis)
            gateway = Gateway(chosen, DeckLibrary(redis, studio.pictures), with_metrics=False, studio=studio)
            rig = cls(gateway)
            async with serving.background(rig.primaries.maintain()):
                await until("Redis", lambda: rig.primaries.ready)
                yield rig
                for connection in list(gateway.server.connections.values()):
                    connection.end()
                await rig.settle()

    def _count_and_submit(self, draft, done, **options):
        self.commits += 1
        lost, self.lost_replies = self.lost_replies > 0, max(0, self.lost_replies - 1)
        self._submit(draft, lambda outcome: done(Unavailable() if lost else outcome), **options)

    def _follow_or_hold(self, code, receive):
        self._follow(
            code, lambda m: receive(m) if self.held is None else self.held.append(lambda: receive(m))
        )

    def release(self, *which):
        """Let the held messages through: those of the given indexes, or all."""
        held, self.held = self.held, None
        for index in which or range(len(held)):
            held[index]()

    async def settle(self):
        """Let all that is under way take its round trips."""
        for _ in range(20):
            await self.primaries.check()

    def recover(self):
        """As after an outage."""
        self.primaries.on_change([self.partition], True)

    def replica(self, code):
        return self.gateway._local_rooms.get(code).replica

    def open(self, **auth):
        return Socket(self, auth)

    async def connect(self, **auth):
        socket = self.open(**auth)
        await until("welcome", lambda: socket.seen("welcome"))
        return socket

    async def host(self, **settings):
        host = await self.connect()
        host.code = (await host.ask("createGame", **{"callSpeed": 0} | settings))["lobbyCode"]
        return host

    async def guest(self, host, **auth):
        guest = await self.connect(**auth)
        assert (await guest.ask("joinGame", lobbyCode=host.code))["ok"]
        return guest


class Socket:
    """Stands in for a client's WebSocket."""

    def __init__(self, rig, auth):
        self.events, self._replies, self._asked = [], {}, 0
        self._parser = Protocol(Side.CLIENT, max_size=None)
        self.connection = rig.gateway.server.open(Client("here", "http://here/"))
        self.connection.use_websocket(self)
        self.connection.take(b"40" + json.dumps(auth).encode(), self)
        self.peer = self.connection.receiver

    def write(self, frames):
        self._parser.receive_data(frames)
        for frame in self._parser.events_received():
            self._take(frame.data.decode())

    def _take(self, packet):
        head, bracket, rest = packet.partition("[")
        if head.startswith("43"):
            self._replies[int(head[2:])].set_result(json.loads(bracket + rest)[0])
        elif head == "42":
            self.events.append(json.loads(bracket + rest))

    def finish(self):
        pass

    def end(self):
        self.connection.end()

    @property
    def closing(self):
        return self.connection.closing

    def ask(self, event, **fields):
        """Sends at once. Await it for the acknowledgement."""
        self._asked += 1
        self._replies[self._asked] = asyncio.get_running_loop().create_future()
        self.peer.submit(packets.Incoming(event, json.dumps(fields).encode(), b"%d" % self._asked))
        return self._replies[self._asked]

    def seen(self, event):
        return [data for name, data in self.events if name == event]

    @property
    def token(self):
        return self.seen("welcome")[0]["token"]

    @property
    def id(self):
        return self.seen("welcome")[0]["playerId"]
