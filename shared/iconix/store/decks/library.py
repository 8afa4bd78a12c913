"""Every deck that a gateway offers: the built-in ones from memory, the added and the studio's from Redis."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from pathlib import Path

import msgspec
from redis.asyncio import Redis

from iconix.decks.model import limits, repeats
from iconix.decks.model.edition import Edition, Manifest, Picture, Summary
from iconix.decks.reading import shipped
from iconix.decks.reading.collection import read_collection
from iconix.decks.studio import keys
from iconix.errors import PicturesUnavailable, StartupError, Unavailable
from iconix.protocol.shapes import BALL_DECKS, DeckRef
from iconix.store.decks.cache import Cache
from iconix.store.decks.editions import StudioEditions
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage

log = logging.getLogger(__name__)

_VERSION = re.compile(r"[0-9a-f]{20}")
_PICTURE_NAME = re.compile(r"[0-9a-f]{20}\.(svg|webp)")
_CACHE_BYTES = 32_000_000
_SUMMARY_BYTES = 1_000_000
_PATIENCE = 10.0
# How long a deleted studio deck may still be served.
_STUDIO_CACHE_SECONDS = 5


class DeckLibrary:
    """Methods raise `Unavailable` when Redis fails, but never for reading a built-in deck."""

    def __init__(self, redis: Redis, pictures: PictureStore) -> None:
        self._storage = DeckStorage(redis, pictures)
        self._cache = Cache(_CACHE_BYTES)
        self._studio = StudioEditions(redis, pictures)
        self._studio_cache = Cache(_CACHE_BYTES, _STUDIO_CACHE_SECONDS)
        self._summaries = Cache(_SUMMARY_BYTES)
        self._built_in: dict[str, Edition] = {}
        self._reading = asyncio.Lock()
        self._seeds: list[Edition] = []
        self._seeding = asyncio.Lock()

    async def resolve(self, deck_id: str) -> DeckRef | None:
        """The edition that a room choosing this deck now would get."""
        deck = await self._listed(deck_id) or await self._studio.choose(deck_id)
        if deck is None or (deck := await self._up_to_date(deck)).size < limits.FEWEST_CARDS:
            return None
        return DeckRef(
            id=deck.id, version=deck.version, size=deck.size, balls=BALL_DECKS.get(deck.id) == deck.size
        )

    async def keep(self, version: str, seconds: float) -> None:
        """The edition stays for at least so long, even if its deck is replaced or removed."""
        version = version.removesuffix(repeats.SUFFIX)
        if _VERSION.fullmatch(version):
            await self._storage.keep(version, seconds)
        else:
            await self._studio.keep(version, seconds)

    async def add_folder(self, path: Path) -> None:
        """Adds a deck, or each deck in a folder of them. Raises `StartupError` if one has a problem.

        If Redis is away now, or loses its data later, they are added when a deck is next asked for.
        """
        editions = await asyncio.to_thread(read_collection, path)
        self._seeds += editions
        async with self._seeding:
            for edition in editions:
                await self._storage.seed(edition)
                log.info("deck_added", extra={"version": edition.manifest.version})

    async def drop_caches(self) -> None:
        for cache in (self._cache, self._studio_cache, self._summaries):
            await cache.clear()

    async def shelf(self) -> tuple[list[Summary], bool]:
        """The built-in decks and then the added ones, and whether Redis was there to tell of those."""
        try:
            await self._restore()
            added = [await self._up_to_date(deck) for deck in await self._storage.summaries()]
        except Unavailable:
            log.debug("added_decks_not_listed")
            return [*shipped.summaries().values()], False
        return shipped.with_added(added), True

    async def manifest(self, version: str) -> tuple[bytes, bool] | None:
        """The JSON, and whether it is that very version.

        A room opened under another release may name a built-in edition that this one lacks. It gets ours.
        """
        if deck_id := shipped.id_in(version):
            deck = (await self._shipped(deck_id)).manifest
            return msgspec.json.encode(deck), version == deck.version
        if (stored := version.removesuffix(repeats.SUFFIX)) != version:
            found = None if stored.endswith(repeats.SUFFIX) else await self.manifest(stored)
            return found and (msgspec.json.encode(_merged(found[0])), found[1])
        if keys.VERSION.fullmatch(version):
            body = await _cached(self._studio_cache, version, self._studio.manifest)
        else:
            body = (
                await _cached(self._cache, version, self._storage.manifest)
                if _VERSION.fullmatch(version)
                else None
            )
        return (body, True) if body else None

    async def current_manifest(self, deck_id: str) -> bytes | None:
        """The JSON of the edition that a room would get now."""
        deck: Summary | None
        try:
            deck = await self._listed(deck_id) or await self._studio.current(deck_id)
        except Unavailable:
            if (deck := shipped.summaries().get(deck_id)) is None:
                raise
        found = await self.manifest((await self._up_to_date(deck)).version) if deck else None
        return found[0] if found else None

    async def edition(self, name: str) -> Manifest | None:
        """By its version, or by its deck's id."""
        body, _ = await self.manifest(name) or (await self.current_manifest(name), False)
        return msgspec.json.decode(body, type=Manifest) if body else None

    async def picture(self, name: str) -> Picture | None:
        if deck_id := shipped.picture_owners().get(name):
            return (await self._shipped(deck_id)).pictures.get(name)
        body = (
            await _cached(self._cache, name, self._storage.picture) if _PICTURE_NAME.fullmatch(name) else None
        )
        return Picture(name, body) if body else None

    async def studio_picture(self, deck_id: str, name: str) -> Picture | None:
        if not (keys.DECK_ID.fullmatch(deck_id) and _PICTURE_NAME.fullmatch(name)):
            return None
        body = await _cached(self._studio_cache, f"{deck_id}/{name}", self._studio.picture)
        return Picture(name, body) if body else None

    async def _listed(self, deck_id: str) -> Summary | None:
        if deck_id in shipped.RESERVED_IDS:
            return shipped.summaries()[deck_id]
        await self._restore()
        return await self._storage.summary(deck_id) or shipped.summaries().get(deck_id)

    async def _shipped(self, deck_id: str) -> Edition:
        if deck_id not in self._built_in:
            async with self._reading:
                self._built_in[deck_id] = await asyncio.to_thread(shipped.edition, deck_id)
        return self._built_in[deck_id]

    async def _up_to_date(self, deck: Summary) -> Summary:
        """One that an earlier release stored has no cover, and may have two cards with one answer."""
        # Cards with pictures all differ.
        if deck.built_in or (deck.pictures and deck.cover):
            return deck

        async def fetch(version: str) -> bytes | None:
            found = await self.manifest(version)
            return msgspec.json.encode(_merged(found[0]).summary) if found else None

        body = await _cached(self._summaries, deck.version, fetch)
        return msgspec.json.decode(body, type=Summary) if body else deck

    async def _restore(self) -> None:
        if not self._seeds or self._seeding.locked():
            return
        async with self._seeding:
            seeded = await self._storage.seeded()
            for edition in self._seeds:
                if edition.manifest.version not in seeded:
                    try:
                        await self._storage.seed(edition)
                    except (StartupError, PicturesUnavailable):
                        log.warning("deck_not_restored", extra={"version": edition.manifest.version})


def _merged(manifest: bytes) -> Manifest:
    return repeats.without_repeats(msgspec.json.decode(manifest, type=Manifest))


async def _cached(cache: Cache, name: str, fetch: Callable[[str], Awaitable[bytes | None]]) -> bytes | None:
    try:
        async with asyncio.timeout(_PATIENCE):
            return await cache.get(name, fetch)
    except TimeoutError:
        raise Unavailable from None
