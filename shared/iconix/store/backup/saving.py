"""Writing a backup. Each key is read at one moment, but the whole is not."""

import time
from collections import Counter
from pathlib import Path

import msgspec

from iconix.store import keys
from iconix.store.backup import archive, places
from iconix.store.backup.archive import Entry
from iconix.store.backup.places import Role
from iconix.store.rooms.codec import REVISION_LENGTH


async def save(url: str, path: Path) -> Counter[Role]:
    """Gives the number of keys of each role. Raises `StartupError`, or `OSError` for the file."""
    counts: Counter[Role] = Counter()
    async with places.opened(url) as database:
        found = database.redis.scan_iter("*iconix:*", count=1000)
        names = {keys.untagged(key.decode()) async for key in found}
        with archive.writing(path) as add:
            # What points at a thing comes after it, so a restore that is cut short lists nothing missing.
            for name in sorted(names, key=lambda name: (places.role(name) in ("index", "game"), name)):
                if (role := places.role(name)) and (entry := await _read(database, name, role)):
                    add(entry)
                    counts[role] += 1
    return counts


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
