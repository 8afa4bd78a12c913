"""Putting a backup's entries into Redis. However it is cut short, each deck and game is whole or absent.

A deck appears and is listed in one step. What only serves something that comes later in the file, as an
edition does its catalogue's entry or a report its game, expires in a day unless that arrives.
"""

import time

import msgspec

from iconix.decks.model.edition import Summary
from iconix.decks.studio.state import LATEST_FORMAT, Deck
from iconix.errors import StartupError
from iconix.store import keys
from iconix.store.backup import places
from iconix.store.backup.archive import Entry
from iconix.store.decks import storage
from iconix.store.decks.asking import Asker
from iconix.store.decks.studio import StudioStore
from iconix.store.rooms.codec import REVISION_LENGTH

_BYTES_AT_ONCE = 250_000
_UNFINISHED_MS = 600_000
_WAITING_MS = 86_400_000
# The studio's index of costs has their sum under this name.
_TOTAL = "total"


def deck_in(entry: Entry) -> Deck:
    try:
        deck = msgspec.json.decode(entry.members.get("record", b""), type=Deck)
    except ValueError:
        deck = None
    if deck is None or deck.format > LATEST_FORMAT:
        raise StartupError("Nothing was restored: a deck in the backup is damaged, or a later release's.")
    return deck


class Placing:
    def __init__(self, database: places.Database) -> None:
        self._database, self._redis = database, database.redis
        self._studio = StudioStore(database.decks, database.pictures)
        # Reports and logos whose game is still to come, and when they are to expire then.
        self._waiting: dict[str, int] = {}

    async def add(self, entry: Entry) -> None:
        """Unless it is there. In pieces, so that no game waits for a deck, and out of sight until whole."""
        role, key, slots = places.role(entry.key), self._database.placed(entry.key), self._database.slot_map
        if role in ("reports", "logo"):
            self._waiting[entry.key] = entry.expires_at
        if await self._redis.exists(key):
            return
        # In the key's own slot: under its tag, or with its whole name as one.
        untagged = (slots.clustered or slots.proxied) and "{" not in key
        unfinished = f"{{{key}}}:unfinished" if untagged else f"{key}:unfinished"
        try:
            await self._redis.delete(unfinished)
            if role in places.PICTURE_KINDS:
                kind, owner = places.PICTURE_KINDS[role], entry.key.rpartition(":")[2]
                async with self._database.pictures.writing(kind, owner, entry.members) as values:
                    await self._put(entry, values, unfinished)
            else:
                await self._put(entry, entry.members, unfinished)
        finally:
            await self._redis.delete(unfinished)

    async def _put(self, entry: Entry, values: dict[str, bytes], unfinished: str) -> None:
        redis, role = self._redis, places.role(entry.key)
        piece: dict[str, bytes] = {}
        size = 0
        for number, (field, value) in enumerate(values.items(), 1):
            piece[field], size = value, size + len(value)
            if size > _BYTES_AT_ONCE or number == len(values):
                await redis.hset(unfinished, mapping=piece)
                await redis.pexpire(unfinished, _UNFINISHED_MS)
                piece, size = {}, 0
        if role == "deck":
            await self._studio.adopt(deck_in(entry), f"{entry.key}:unfinished", values)
            return
        if entry.expires_at and entry.key not in self._waiting:
            await redis.pexpireat(unfinished, entry.expires_at)
        else:
            await redis.pexpire(unfinished, _WAITING_MS)
        await redis.renamenx(unfinished, self._database.placed(entry.key))
        if role == "game":
            await self._keep_with_game(entry)

    async def _keep_with_game(self, game: Entry) -> None:
        room_key = msgspec.json.decode(game.members["control"][REVISION_LENGTH:])["key"]
        for name in (keys.reports(places.code_in(game.key)), keys.logos(keys.logo_shelf(room_key))):
            if expires_at := self._waiting.pop(name, 0):
                await self._redis.pexpireat(self._database.placed(name), expires_at)

    async def merge(self, index: Entry) -> None:
        redis, key = self._redis, self._database.placed(index.key)
        life = await redis.pttl(key)
        for member, value in index.members.items():
            if index.key == storage.HOLDS:
                await redis.zadd(key, {member: value}, gt=True)
            elif index.kind == "zset":
                await redis.zadd(key, {member: value}, nx=True)
            elif index.key.startswith(storage.CATALOGUE):
                await self._offer(index.key, member, value)
            elif member != _TOTAL and await redis.hsetnx(key, member, value):
                await redis.hincrby(key, _TOTAL, int(value))
        # PTTL gives -1 for a key that never expires, and -2 for none.
        if index.expires_at and life != -1 and index.expires_at > time.time() * 1000 + life:
            await redis.pexpireat(key, index.expires_at)

    async def _offer(self, catalogue: str, deck_id: str, summary: bytes) -> None:
        ask, version = Asker(self._database.decks), msgspec.json.decode(summary, type=Summary).version
        offered = await storage.DeckStorage(self._database.decks, self._database.pictures).summary(deck_id)
        if not offered and await ask.one("EXISTS", storage.EDITION + version):
            await ask.together(
                ("HSETNX", catalogue, deck_id, summary),
                ("PERSIST", storage.EDITION + version),
                ("ZADD", storage.HOLDS, "NX", 0, version),
            )
