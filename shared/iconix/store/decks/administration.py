"""What an operator does to the decks in Redis. A studio deck may be named by the start of its id."""

import contextlib
from collections.abc import AsyncIterator

import msgspec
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


class Administration:
    """Methods raise `Refused` or `StartupError` for what the operator must put right, and `Unavailable`."""

    def __init__(self, redis: Redis, pictures: PictureStore) -> None:
        self.added = DeckStorage(redis, pictures)
        self._studio = StudioStore(redis, pictures)
        self._ask = Asker(redis).one

    async def listed(self) -> list[Summary]:
        return [edition.summary for edition in shipped.editions().values()] + await self.added.summaries()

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
        if deck_id in shipped.ALL_IDS:
            return [shipped.editions()[deck_id].manifest], None
        if added := await self._added_editions(deck_id):
            offered = await self.added.summary(deck_id)
            return sorted(added, key=lambda each: not offered or each.version != offered.version), None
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
            return shipped.editions()[manifest.id]
        return await self._edition(manifest, None if added else await self._studio_deck(manifest.id))

    async def feature(self, deck_id: str, copy_id: str | None) -> tuple[str, Edition]:
        """A copy, so that its owner cannot change what everyone is offered, and it never expires."""
        deck = await self._studio_deck(deck_id)
        if deck.edition is None:
            raise Refused("invalid", f"That deck was deleted, or has fewer than {limits.FEWEST_CARDS} cards.")
        wanted = copy_id or slug(deck.content.title) or "featured"
        if wanted in shipped.ALL_IDS or (not copy_id and await self.added.summary(wanted)):
            raise Refused(
                "taken", f'There is a deck "{wanted}" already: give the id to use or replace with --as.'
            )
        edition = await self._edition(deck.content.with_pictures_at(PICTURES_PATH).manifest(wanted), deck)
        return await self.added.add(edition), edition

    async def remove(self, deck_id: str, *, purge: bool) -> str:
        """Gives its whole id. To `purge` is to erase every edition, whatever holds it."""
        if deck_id in shipped.ALL_IDS:
            raise Refused("invalid", f'"{deck_id}" is built in, and cannot be removed.')
        versions = [each.version for each in await self._added_editions(deck_id)] if purge else []
        if await self.added.remove(deck_id) or versions:
            for version in versions:
                await self.added.erase(version)
            erased = [erasures.edition(version) for version in versions]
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
