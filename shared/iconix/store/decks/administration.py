"""What an operator does to the decks in Redis. A studio deck may be named by the start of its id."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Sequence

import msgspec
from msgspec.structs import replace
from redis.asyncio import Redis

from iconix.decks.model import limits
from iconix.decks.model.details import slug
from iconix.decks.model.edition import PICTURES_PATH, Edition, Manifest, Picture, Summary
from iconix.decks.model.remarks import printable
from iconix.decks.reading import shipped
from iconix.decks.studio import credits, editing
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import EDITION, Deck, picture_part
from iconix.errors import Unavailable
from iconix.store import erasures
from iconix.store.decks.asking import Asker
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from iconix.store.decks.studio import StudioStore

_SHORTEST_ID = 8
# Leaves room for the number in an id.
_NUMBERED_LENGTH = 58


class Administration:
    """Methods raise `Refused` or `StartupError` for what the operator must put right, and `Unavailable`."""

    def __init__(self, redis: Redis, pictures: PictureStore) -> None:
        self.added = DeckStorage(redis, pictures)
        self._studio = StudioStore(redis, pictures)
        self._ask = Asker(redis).one

    async def listed(self) -> list[Summary]:
        return shipped.with_added(await self.added.summaries())

    async def every_studio_deck(self, most: int | None = None) -> AsyncIterator[Deck]:
        """The largest first."""
        costs = await self._studio.costs()
        for deck_id in sorted(costs, key=lambda deck_id: -costs[deck_id])[:most]:
            # One may expire meanwhile.
            with contextlib.suppress(Refused):
                yield await self._studio.read(deck_id)

    async def editions(self, deck: Deck) -> list[Manifest]:
        """Every one that is stored, for rooms or for complaints."""
        bodies = [await self._studio.part(deck.id, name) for name in deck.parts if name.startswith(EDITION)]
        return [_manifest(body) for body in bodies if body]

    async def all_editions(self, deck_id: str) -> tuple[list[Manifest], Deck | None]:
        """The present one first, if there is one. For a studio deck, also its record."""
        if added := await self._added_editions(deck_id):
            offered = await self.added.summary(deck_id)
            return sorted(added, key=lambda each: not offered or each.version != offered.version), None
        if deck_id in shipped.summaries():
            return [(await asyncio.to_thread(shipped.edition, deck_id)).manifest], None
        deck = await self._studio_deck(deck_id)
        editions, present = await self.editions(deck), deck.edition and deck.edition.version
        unfinished = [] if deck.gone or present else [deck.content.manifest(deck.id)]
        return unfinished + sorted(editions, key=lambda each: each.version != present), deck

    async def erase_credit(self, deck_id: str, artist: str) -> None:
        editions, deck = await self.all_editions(deck_id)
        if deck:
            await self._studio.change(deck.id, lambda change: credits.erase(change, artist, editions))
        else:
            for each in editions:
                await self.added.rewrite(credits.edition_without(each, artist))

    async def with_pictures(self, manifest: Manifest) -> Edition:
        added = await self._added_editions(manifest.id)
        if manifest.built_in:
            return await asyncio.to_thread(shipped.edition, manifest.id)
        return await self._edition(manifest, None if added else await self._studio_deck(manifest.id))

    async def to_feature(self, deck_id: str, seen: str | None) -> Deck:
        """`seen` is the edition that the operator looked at, if they say."""
        deck = await self._studio_deck(deck_id)
        if deck.edition is None:
            raise Refused("invalid", f"That deck was deleted, or has fewer than {limits.FEWEST_CARDS} cards.")
        if seen is not None and seen != deck.edition.version:
            raise Refused("conflict", "Its owner has changed that deck since you saw it. Look at it again.")
        return deck

    async def free_id(self, title: str, *, numbered: bool) -> str:
        """From the title. If that is taken, it is refused or `numbered`."""
        wanted, taken = slug(title) or "featured", {deck.id for deck in await self.listed()}
        if wanted in taken and not numbered:
            raise Refused(
                "taken", f'There is a deck "{wanted}" already: give the id to use or replace with --as.'
            )
        others = (slug(f"{wanted[:_NUMBERED_LENGTH]} {number}") for number in itertools.count(2))
        return next(each for each in itertools.chain([wanted], others) if each not in taken)

    async def featured_copy(self, deck: Deck, copy_id: str, topics: Sequence[str]) -> Edition:
        """A copy, so that its owner cannot change what everyone is offered, and it never expires."""
        copy = deck.content.with_pictures_at(PICTURES_PATH).manifest(copy_id)
        return await self._edition(replace(copy, featured=True, topics=tuple(topics) or msgspec.UNSET), deck)

    async def remove(self, deck_id: str, *, purge: bool) -> str:
        """Gives its whole id. To `purge` is to erase every edition, whatever holds it."""
        versions = [each.version for each in await self._added_editions(deck_id)] if purge else []
        if await self.added.remove(deck_id) or versions:
            for version in versions:
                await self.added.erase(version)
            erased = [erasures.edition(version) for version in versions]
        elif deck_id in shipped.summaries():
            raise Refused("invalid", f'"{deck_id}" is built in, and cannot be removed.')
        else:
            deck_id = (await self._studio_deck(deck_id)).id
            await self._studio.change(deck_id, lambda change: editing.delete(change, from_rooms_too=purge))
            erased = [erasures.deck(deck_id)]
        await erasures.note(self._ask, erased, by_operator=True)
        return deck_id

    async def _added_editions(self, deck_id: str) -> list[Manifest]:
        return [each for each in await self.added.manifests() if each.id == deck_id]

    async def _studio_deck(self, id_start: str) -> Deck:
        known = await self._studio.costs() if len(id_start) >= _SHORTEST_ID else {}
        found = [deck_id for deck_id in known if deck_id.startswith(id_start)]
        if len(found) != 1:
            how_many = "more than one deck" if found else "no deck"
            text = f'There is {how_many} "{id_start}": `iconix deck list` shows the ids.'
            raise Refused("not_found", printable(text))
        return await self._studio.read(found[0])

    async def _edition(self, manifest: Manifest, deck: Deck | None) -> Edition:
        pictures = []
        for path in manifest.pictures:
            name = path.rpartition("/")[2]
            body = await (
                self._studio.part(deck.id, picture_part(path)) if deck else self.added.picture(name)
            )
            if body is None:
                raise Unavailable
            pictures.append(Picture(name, body))
        return Edition.of(manifest, pictures)


def _manifest(body: bytes | None) -> Manifest:
    if body is None:
        raise Unavailable
    return msgspec.json.decode(body, type=Manifest)
