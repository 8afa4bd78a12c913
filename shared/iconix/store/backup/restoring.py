"""Adding a backup to Redis. What is there already stays as it is, so restoring twice does no harm."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from iconix import serving
from iconix.errors import StartupError, Unavailable
from iconix.game import timers
from iconix.game.decide import decide
from iconix.game.state.actions import NOBODY, Fire, Sweep
from iconix.settings import Settings
from iconix.store.backup import archive, places
from iconix.store.backup.archive import Entry
from iconix.store.backup.erased import Erased, Thing
from iconix.store.backup.places import Role
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms import leases
from iconix.store.rooms.commits import Committed, Rooms
from iconix.store.saved import upkeep

_BYTES_AT_ONCE = 250_000
_UNFINISHED_MS = 600_000
# The studio's index of costs has their sum under this name.
_TOTAL = "total"


class Restored(NamedTuple):
    """Keys by their role. Those `present` were there already. What was `erased` here was left out."""

    added: Counter[Role]
    present: Counter[Role]
    expired: Counter[Role]
    erased: Counter[Thing]


async def restore(settings: Settings, path: Path) -> Restored:
    """Raises `StartupError`, or `OSError` for the file. All of the file is checked before any is used."""
    if None in {places.role(entry.key) for entry in archive.read(path)}:
        raise StartupError(
            f"{path} holds more than saved games and decks, so it is no backup of this game's."
        )
    counts = Restored(Counter(), Counter(), Counter(), Counter())
    primaries = Primaries(settings.redis_url)
    async with places.opened(settings.redis_url) as database:
        maintaining = serving.spawn(primaries.maintain())
        try:
            erased = await Erased.find(database, archive.read(path))
            await _add_all(database, Rooms(primaries, settings), erased.without(archive.read(path)), counts)
            counts.erased.update(+erased.things)
        finally:
            while maintaining.cancel():
                await asyncio.wait([maintaining], timeout=0.2)
    return counts


async def _add_all(
    database: places.Database, rooms: Rooms, entries: Iterable[Entry], counts: Restored
) -> None:
    redis, has_slots = database.redis, bool(database.slot_map.clustered or database.slot_map.proxied)
    for entry in entries:
        role, key = places.role(entry.key), database.placed(entry.key)
        assert role
        if role == "index":
            await _merge(redis, key, entry)
        elif 0 < entry.expires_at <= time.time() * 1000:
            counts.expired[role] += 1
        else:
            added = not await redis.exists(key) and await _put(redis, key, entry, has_slots=has_slots)
            (counts.added if added else counts.present)[role] += 1
            # Also one that is present: an earlier run may have been cut short just here.
            if role == "game":
                await _take_up(rooms, places.code_in(entry.key))


async def _put(redis: Any, key: str, entry: Entry, *, has_slots: bool) -> bool:
    """In pieces, so that no game waits for a deck, and out of sight until it is whole."""
    # In the key's own slot: under its tag, or with its whole name as one.
    unfinished = f"{{{key}}}:unfinished" if has_slots and "{" not in key else f"{key}:unfinished"
    await redis.delete(unfinished)
    piece: dict[str, bytes] = {}
    size = 0
    for number, (field, value) in enumerate(entry.members.items(), 1):
        piece[field], size = value, size + len(value)
        if size > _BYTES_AT_ONCE or number == len(entry.members):
            await redis.hset(unfinished, mapping=piece)
            await redis.pexpire(unfinished, _UNFINISHED_MS)
            piece, size = {}, 0
    await (redis.pexpireat(unfinished, entry.expires_at) if entry.expires_at else redis.persist(unfinished))
    if await redis.renamenx(unfinished, key):
        return True
    await redis.delete(unfinished)
    return False


async def _merge(redis: Any, key: str, entry: Entry) -> None:
    life = await redis.pttl(key)
    for member, value in entry.members.items():
        if entry.kind == "zset":
            await redis.zadd(key, {member: value}, nx=True)
        elif not key.endswith(":costs"):
            await redis.hsetnx(key, member, value)
        elif member != _TOTAL and await redis.hsetnx(key, member, value):
            await redis.hincrby(key, _TOTAL, int(value))
    # PTTL gives -1 for a key that never expires, and -2 for none.
    if entry.expires_at and life != -1 and entry.expires_at > time.time() * 1000 + life:
        await redis.pexpireat(key, entry.expires_at)


async def _take_up(rooms: Rooms, code: str) -> None:
    """Those at gateways that are gone become away. The game gets its timers, and its place in the budget."""
    for _ in range(40):
        try:
            room = await rooms.load(code)
            if not room.exists:
                return
            dead = await leases.unknown(rooms.primaries, {member.lease for member in room.members()} - {""})
            draft = rooms.draft(room)
            for lease in dead:
                decide(draft, NOBODY, Sweep(lease))
            for timer in timers.names(room):
                decide(draft, NOBODY, Fire(timer))
            if isinstance(await rooms.commit(draft, also=upkeep.soon(rooms, code)), Committed):
                return
        except Unavailable:
            # The first attempt may come before the connection is made.
            await asyncio.sleep(0.25)
    raise StartupError("A game could not be taken up: Redis stopped answering, or it is a later release's.")
