"""The players of one test, and the usual ways to get them into a game."""

import asyncio
from dataclasses import dataclass

from tests.support.player import Player


@dataclass
class Room:
    code: str
    players: list[Player]

    @property
    def host(self):
        return self.players[0]

    @property
    def guests(self):
        return self.players[1:]

    async def call(self, **fields):
        """One call by hand, which every player whose socket is open has heard on return."""
        number = len(self.host.called) + 1
        await self.host.ok("callNext", number=number, **fields)
        for player in self.players:
            await player.has_heard(number)

    async def call_until(self, done, **fields):
        """With `hold=True` the round does not end by itself if the deck runs out, however slow the test."""
        while not done():
            await self.call(**fields)

    async def cover_row(self, *players):
        """Call until each of `players` has a row, and mark it: `callBingo` is all that is left."""
        await self.call_until(lambda: all(player.full_row() is not None for player in players))
        for player in players:
            await player.mark_row(player.full_row())


class Party:
    def __init__(self):
        self._players = []

    async def connect(self, gateway, **options):
        """A welcomed player. The options are those of `Player.connect`."""
        self._players.append(Player())
        return await self._players[-1].connect(gateway, **options)

    async def lobby(self, cluster, size=2, *, transport="websocket", **settings):
        """Players P0 (the host), P1, ... who alternate between the gateways."""
        gateways = cluster.gateways
        players = [await self.connect(gateways[i % len(gateways)], transport=transport) for i in range(size)]
        code = (await players[0].ok("createGame", name="P0", **settings))["lobbyCode"]
        for i in range(1, size):
            await players[i].ok("joinGame", lobbyCode=code, name=f"P{i}")
        for player in players:
            await player.next("roomState", lobbyCode=code)
        return Room(code, players)

    async def playing(self, cluster, size=2, **settings):
        """A lobby whose first round has begun. Calls are by hand unless `callSpeed` is given."""
        room = await self.lobby(cluster, size, **{"callSpeed": 0} | settings)
        await room.host.ok("startGame", force=True)
        for player in room.players:
            await player.next("gameStarted")
        return room

    async def close(self):
        await asyncio.gather(*(player.close() for player in self._players))
