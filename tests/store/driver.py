"""The rules on a real store, with nothing between: load, decide, commit."""

from iconix.game.decide import decide
from iconix.game.state.actions import Actor
from iconix.store.redis.connection import promise
from iconix.store.rooms import timers
from iconix.store.rooms.commits import Committed, Rooms
from tests.rules.table import CELLS, CODE, HOST, action


def actor(who):
    return Actor(who, who, 1, "lease")


class Driver:
    def __init__(self, primaries, settings):
        self.rooms = Rooms(primaries, settings)

    async def load(self):
        return await self.rooms.load(CODE)

    async def due(self):
        future, done = promise()
        timers.take(self.rooms.primaries, self.rooms.partition(CODE), done)
        return (await future).due

    def draft(self, room, who, what, **fields):
        """`what` is a command's name, or an action."""
        draft = self.rooms.draft(room)
        decide(draft, actor(who), action(what, **fields) if isinstance(what, str) else what)
        return draft

    async def do(self, who, what, **fields):
        while not isinstance(
            await self.rooms.commit(self.draft(await self.load(), who, what, **fields)), Committed
        ):
            pass

    async def lobby(self, *guests, **settings):
        await self.do(HOST, "createGame", **{"callSpeed": 0} | settings)
        for guest in guests:
            await self.do(guest, "joinGame", lobbyCode=CODE)
        return await self.load()

    async def playing(self, *guests, **settings):
        await self.lobby(*guests, **settings)
        await self.do(HOST, "startGame", force=True)
        return await self.load()

    async def all_but_claimed(self, *players):
        for _ in range(53):
            await self.do(HOST, "callNext")
        for player in players:
            for row, col in CELLS:
                await self.do(player, "markNumber", row=row, col=col)
        return await self.load()


def contents(room):
    return room.position, {field: (revision, room.get(field)) for field, revision in room.revisions.items()}


def everything(client):
    """All that Redis holds, by key."""
    readers = {
        b"string": client.get,
        b"hash": client.hgetall,
        b"set": client.smembers,
        b"zset": lambda key: client.zrange(key, 0, -1, withscores=True),
        b"none": lambda key: None,
    }
    return {key: readers[client.type(key)](key) for key in client.keys("iconix:*") if key != b"iconix:probe"}
