"""Writing a backup. Each key is read at one moment, but the whole is not."""

import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import msgspec

from iconix.settings import Settings
from iconix.store.backup import archive, places
from iconix.store.backup.archive import Entry
from iconix.store.backup.places import Role
from iconix.store.decks.pictures import is_picture
from iconix.store.rooms.codec import REVISION_LENGTH


class Saved(NamedTuple):
    """Keys by their role, and the pictures that Redis points at but the picture store does not have."""

    keys: Counter[Role]
    lost_pictures: int


async def save(settings: Settings, path: Path) -> Saved:
    """Raises `StartupError`, or `OSError` for the file."""
    counts: Counter[Role] = Counter()
    lost = 0
    async with places.opened(settings) as database:
        names = await database.names()
        with archive.writing(path) as add:
            # What points at a thing comes after it, so a restore that is cut short lists nothing missing.
            for name in sorted(names, key=lambda name: (places.role(name) in ("index", "game"), name)):
                role = places.role(name)
                assert role
                entry, missing = await _with_pictures(database, name, role)
                if missing:
                    # They may have been removed, and swept, since the key was read.
                    entry, missing = await _with_pictures(database, name, role)
                if entry:
                    add(entry)
                    counts[role] += 1
                    lost += missing
    return Saved(counts, lost)


async def _with_pictures(database: places.Database, name: str, role: Role) -> tuple[Entry | None, int]:
    """The file holds each picture itself, wherever it is kept. Also gives how many are missing."""
    entry = await _read(database, name, role)
    if entry is None or role not in places.PICTURE_KINDS:
        return entry, 0
    fields = list(filter(is_picture, entry.members))
    bodies = await database.pictures.read_all([entry.members.pop(field) for field in fields])
    entry.members |= {field: body for field, body in zip(fields, bodies, strict=True) if body}
    return entry if entry.members else None, bodies.count(None)


async def _read(database: places.Database, name: str, role: Role) -> Entry | None:
    redis, key = database.redis, database.placed(name)
    if role == "game":
        control = await redis.hget(key, "control")
        if not control or not msgspec.json.decode(control[REVISION_LENGTH:]).get("saved"):
            return None
    life = await redis.pttl(key)
    expires_at = round(time.time() * 1000) + life if life >= 0 else 0
    if await redis.type(key) == b"zset":
        scored = await redis.zrange(key, 0, -1, withscores=True)
        entry = Entry(name, "zset", expires_at, {member.decode(): b"%r" % score for member, score in scored})
    else:
        fields = await redis.hgetall(key)
        entry = Entry(name, "hash", expires_at, {field.decode(): value for field, value in fields.items()})
    return entry if entry.members else None
