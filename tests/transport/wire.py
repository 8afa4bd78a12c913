"""Engine.IO packet by packet, for what a well-behaved client would never send."""

import asyncio
import contextlib
import http.client
import json
import socket

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.waiting import PATIENCE

POLLING = "/socket.io/?EIO=4&transport=polling"
WEBSOCKET = "/socket.io/?EIO=4&transport=websocket"
SEPARATOR = "\x1e"
# When these come depends on a timer, so no two transcripts would agree on them.
_COALESCED = ('42["playerUpdate"', '42["connectedPlayersUpdate"')


class Wire:
    def __init__(self, websocket):
        self.websocket = websocket
        self.packets = []
        self._replies = {}
        self._asked = 0

    @classmethod
    @contextlib.asynccontextmanager
    async def opened(cls, gateway, headers=None, query=""):
        sock = socket.socket()
        # Small, so that a client that stops reading is soon felt by the server.
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16384)
        sock.connect(("127.0.0.1", gateway.port))
        url = f"ws://127.0.0.1:{gateway.port}{WEBSOCKET}{query}"
        async with connect(
            url, sock=sock, additional_headers=headers, proxy=None, close_timeout=1
        ) as websocket:
            yield cls(websocket)

    @classmethod
    @contextlib.asynccontextmanager
    async def welcomed(cls, gateway, headers=None):
        async with cls.opened(gateway, headers) as wire:
            await wire.read()
            await wire.websocket.send('40{"menu":false}')
            wire.welcome = await wire.event("welcome")
            yield wire

    async def read(self):
        while True:
            packet = await asyncio.wait_for(self.websocket.recv(), PATIENCE)
            if packet == "2":
                await self.websocket.send("3")
            elif not packet.startswith(_COALESCED):
                break
        self.packets.append(packet)
        if packet.startswith("43"):
            number, _, rest = packet[2:].partition("[")
            self._replies[int(number)] = json.loads(f"[{rest}")[0]
        return packet

    async def event(self, name):
        while not (packet := await self.read()).startswith(f'42["{name}"'):
            pass
        return json.loads(packet[2:])[1]

    async def emit(self, event, data, *, acknowledged=False):
        self._asked += 1
        await self.websocket.send(f"42{self._asked if acknowledged else ''}{json.dumps([event, data])}")
        return self._asked

    async def reply(self, number):
        while number not in self._replies:
            await self.read()
        return self._replies.pop(number)

    async def ask(self, event, data):
        return await self.reply(await self.emit(event, data, acknowledged=True))

    async def trickle(self, data, piece):
        for start in range(0, len(data), piece):
            self.websocket.transport.write(data[start : start + piece])
            await asyncio.sleep(0.001)

    async def deal(self):
        """Start a round alone, with calls by hand. Returns the room's code."""
        code = (await self.ask("createGame", {"callSpeed": 0}))["lobbyCode"]
        started = await self.emit("startGame", {}, acknowledged=True)
        await self.event("gameStarted")
        await self.reply(started)
        self.packets.clear()
        return code

    async def read_to_end(self):
        with contextlib.suppress(ConnectionClosed):
            async with asyncio.timeout(PATIENCE):
                while True:
                    await self.read()


class Poller:
    """A long-polling connection. It blocks, and polls only when it is told to."""

    def __init__(self, gateway):
        self._gateway = gateway
        self.terms = json.loads(gateway.get(POLLING).body[1:])
        self.query = f"&sid={self.terms['sid']}"

    def post(self, *packets):
        connection = http.client.HTTPConnection("127.0.0.1", self._gateway.port, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request("POST", POLLING + self.query, SEPARATOR.join(packets).encode())
            return connection.getresponse().status

    def get(self):
        return self._gateway.get(POLLING + self.query, timeout=PATIENCE)

    def poll_until(self, start):
        """Every packet up to the end of the poll that has one beginning with `start`."""
        packets = []
        while not any(packet.startswith(start) for packet in packets):
            assert len(packets) < 1000, packets[-5:]
            reply = self.get()
            assert reply.status == 200, reply
            packets += reply.body.decode().split(SEPARATOR)
        return packets

    def welcomed(self):
        self.post('40{"menu":false}')
        self.poll_until('42["welcome"')
        return self
