"""Adding a backup to Redis. What is there already stays as it is, so restoring twice does no harm."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from iconix import serving
from iconix.errors import StartupError, Unavailable
from iconix.game import timers
from iconix.game.decide import decide
from iconix.game.state.actions import NOBODY, Fire, Sweep
from iconix.settings import Settings
from iconix.store.backup import archive, places
from iconix.store.backup.archive import Entry
from iconix.store.backup.erased import Erased, Thing
from iconix.store.backup.fitting import Need
from iconix.store.backup.places import Role
from iconix.store.backup.placing import Placing, deck_in
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms import leases
from iconix.store.rooms.commits import Committed, Rooms
from iconix.store.saved import upkeep


@dataclass
class Restored:
    """Keys by their role. Those `present` were there already. What was `erased` here was left out.

    `memory` is what the `added` take of Redis, which is `known_to_fit` unless Redis will not tell its size.
    """

    added: Counter[Role] = field(default_factory=Counter)
    present: Counter[Role] = field(default_factory=Counter)
    expired: Counter[Role] = field(default_factory=Counter)
    erased: Counter[Thing] = field(default_factory=Counter)
    memory: int = 0
    known_to_fit: bool = False


async def restore(settings: Settings, path: Path, *, dry_run: bool = False) -> Restored:
    """Raises `StartupError`, or `OSError` for the file. The file and the room for it are checked first."""
    if None in {places.role(entry.key) for entry in archive.read(path)}:
        raise StartupError(
            f"{path} holds more than saved games and decks, so it is no backup of this game's."
        )
    async with places.opened(settings) as database:
        erased = await Erased.find(database, archive.read(path))
        plan = await _plan(database, erased.without(archive.read(path)))
        plan.erased.update(+erased.things)
        if not dry_run:
            primaries = Primaries(settings.redis_url)
            maintaining = serving.spawn(primaries.maintain())
            try:
                await _add_all(database, Rooms(primaries, settings), erased.without(archive.read(path)))
            finally:
                while maintaining.cancel():
                    await asyncio.wait([maintaining], timeout=0.2)
    return plan


def _has_expired(entry: Entry) -> bool:
    return 0 < entry.expires_at <= time.time() * 1000


async def _plan(database: places.Database, entries: Iterable[Entry]) -> Restored:
    plan, need = Restored(), Need(database)
    for entry in entries:
        if (role := places.role(entry.key)) is None or role == "index":
            continue
        if _has_expired(entry):
            plan.expired[role] += 1
        elif await database.redis.exists(database.placed(entry.key)):
            plan.present[role] += 1
        else:
            if role == "deck":
                deck_in(entry)
            plan.added[role] += 1
            need.add(entry)
    plan.memory, plan.known_to_fit = need.total, await need.require_room()
    if database.pictures.bucket:
        await database.pictures.bucket.folders()
    return plan


async def _add_all(database: places.Database, rooms: Rooms, entries: Iterable[Entry]) -> None:
    placing = Placing(database)
    for entry in entries:
        if (role := places.role(entry.key)) == "index":
            await placing.merge(entry)
        elif not _has_expired(entry):
            await placing.add(entry)
            # Also one that is present: an earlier run may have been cut short just here.
            if role == "game":
                await _take_up(rooms, places.code_in(entry.key))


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
