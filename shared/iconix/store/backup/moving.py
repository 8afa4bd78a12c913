"""Moving the pictures that Redis holds to the picture store, while games go on.

Each field changes in one step from the picture to its pointer, so a reader always finds one or the other.
"""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import Change
from iconix.errors import StartupError
from iconix.settings import Settings
from iconix.store.backup import places
from iconix.store.decks.pictures import Kind, is_picture, path_in
from iconix.store.decks.studio import StudioStore

_REPLACE = (Path(__file__).parent / "replace.lua").read_text("utf-8")
_BATCH_BYTES = 500_000


async def move(settings: Settings, tell: Callable[[int, int], None] = lambda done, total: None) -> list[int]:
    """Gives the size of each picture that it moved. Raises `StartupError`."""
    sizes: list[int] = []
    async with places.opened(settings) as database:
        if not database.pictures.bucket:
            raise StartupError("Set ICONIX_PICTURE_STORE here as the gateways and callers have it.")
        await database.pictures.bucket.folders()
        roles = {name: places.role(name) for name in await database.names()}
        kinds = {name: places.PICTURE_KINDS[r] for name, r in roles.items() if r in places.PICTURE_KINDS}
        for done, (name, kind) in enumerate(kinds.items(), 1):
            sizes += await _move_all_of(database, name, kind)
            tell(done, len(kinds))
    return sizes


async def _move_all_of(database: places.Database, name: str, kind: Kind) -> list[int]:
    key, sizes = database.placed(name), []
    batch: dict[str, bytes] = {}
    fields = [field.decode() for field in await database.redis.hkeys(key)]
    for field in filter(is_picture, fields):
        if (value := await database.redis.hget(key, field)) and not path_in(value):
            batch[field] = value
            sizes.append(len(value))
        if sum(map(len, batch.values())) > _BATCH_BYTES:
            await _move(database, name, kind, batch)
            batch = {}
    if batch:
        await _move(database, name, kind, batch)
    return sizes


async def _move(database: places.Database, name: str, kind: Kind, bodies: dict[str, bytes]) -> None:
    owner = name.rpartition(":")[2]
    if kind == "studio":
        # As a change, so that the deck's costs move too. One that has gone meanwhile is passed over.
        with contextlib.suppress(Refused):
            await StudioStore(database.decks, database.pictures).change(owner, partial(_write_again, bodies))
        return
    async with database.pictures.writing(kind, owner, bodies) as pointers:
        for field, pointer in pointers.items():
            await database.redis.eval(_REPLACE, 1, database.placed(name), field, pointer)


def _write_again(bodies: dict[str, bytes], change: Change) -> None:
    change.new_parts |= bodies
