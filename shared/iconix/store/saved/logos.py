"""Saved games' logos. A logo's id is `SHELF/NAME`: the game's shelf, and the picture's hash."""

from iconix.game.state.room import Room
from iconix.store import keys
from iconix.store.decks.pictures import PictureStore
from iconix.store.rooms.commits import Rooms
from iconix.store.saved import upkeep

# For a logo whose game has had no upkeep since. Choosing it brings one.
_UNCHOSEN_MS = 3_600_000


async def add(rooms: Rooms, pictures: PictureStore, room: Room, name: str, body: bytes) -> str:
    """Gives its id. Of the game's other logos, only the one on show stays."""
    assert room.control.saved
    redis, shelf = rooms.primaries.redis, keys.logo_shelf(room.control.key)
    key, kept = keys.logos(shelf), (name, room.control.saved.logo.rpartition("/")[2])
    life = max(_UNCHOSEN_MS, await redis.ask("PTTL", key))
    async with pictures.writing("logos", shelf, {name: body}) as values:
        redis.send("HSET", key, name, values[name])
        await redis.ask("PEXPIRE", key, life)
    if others := [other for other in await redis.ask("HKEYS", key) if other.decode() not in kept]:
        await redis.ask("HDEL", key, *others)
    # It counts what the game now takes.
    redis.send_all(upkeep.soon(rooms, room.code))
    return f"{shelf}/{name}"


async def read(rooms: Rooms, pictures: PictureStore, logo: str) -> bytes | None:
    shelf, _, name = logo.partition("/")
    return await pictures.read(await rooms.primaries.redis.ask("HGET", keys.logos(shelf), name))


async def remove(rooms: Rooms, logo: str) -> None:
    shelf, _, name = logo.partition("/")
    await rooms.primaries.redis.ask("HDEL", keys.logos(shelf), name)
