"""Studio decks as rooms and players get them: by edition."""

import contextlib
from functools import partial

import msgspec
from redis.asyncio import Redis

from iconix.decks.model.edition import Manifest, Summary
from iconix.decks.studio import editing, keys
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import EDITION, Change, picture_part
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.studio import StudioStore

# Between a room's choice of a deck and its own hold, the owner may save another edition.
_CHOOSING_MS = 60_000


class StudioEditions:
    def __init__(self, redis: Redis, pictures: PictureStore) -> None:
        self._store = StudioStore(redis, pictures)

    async def current(self, deck_id: str) -> Summary | None:
        with contextlib.suppress(Refused):
            return (await self._store.read(deck_id)).edition
        return None

    async def choose(self, deck_id: str) -> Summary | None:
        """The current edition, held for long enough to `keep` it."""

        def hold(change: Change) -> None:
            if edition := change.deck.edition:
                editing.hold(change, edition.version, change.deck.content.pictures, _CHOOSING_MS)

        with contextlib.suppress(Refused):
            return (await self._store.change(deck_id, hold)).edition
        return None

    async def keep(self, version: str, seconds: float) -> None:
        if body := await self.manifest(version):
            deck = msgspec.json.decode(body, type=Manifest)
            hold = partial(editing.hold, version=version, pictures=deck.pictures, ms=round(seconds * 1000))
            with contextlib.suppress(Refused):
                await self._store.change(deck.id, hold)

    async def manifest(self, version: str) -> bytes | None:
        named = keys.VERSION.fullmatch(version)
        return await self._store.part(named["deck"], EDITION + version) if named else None

    async def picture(self, path: str) -> bytes | None:
        """`path` is `DECK/NAME`."""
        return await self._store.part(path.partition("/")[0], picture_part(path))
