"""What an operator does to the decks in Redis. A studio deck may be named by the start of its id."""

import contextlib

import msgspec
from redis.asyncio import Redis

from iconix.decks.model import limits
from iconix.decks.model.details import slug
from iconix.decks.model.edition import PICTURES_PATH, Edition, Manifest, Picture, Summary
from iconix.decks.model.remarks import printable
from iconix.decks.reading import shipped
from iconix.decks.studio import editing
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import EDITION, Deck, picture_part
from iconix.errors import StartupError, Unavailable
from iconix.store.decks.storage import DeckStorage
from iconix.store.decks.studio import StudioStore

_SHORTEST_ID = 8


class Administration:
    """Methods raise `StartupError` for what the operator must put right, and `Unavailable`."""

    def __init__(self, redis: Redis) -> None:
        self.added = DeckStorage(redis)
        self._studio = StudioStore(redis)

    async def listed(self) -> list[Summary]:
        return [edition.summary for edition in shipped.editions().values()] + await self.added.summaries()

    async def studio_decks(self, id_start: str = "") -> list[Deck]:
        """The largest first."""
        costs, decks = await self._studio.costs(), []
        for deck_id in sorted(costs, key=lambda deck_id: -costs[deck_id]):
            # One may expire meanwhile.
            with contextlib.suppress(Refused):
                if deck_id.startswith(id_start):
                    decks.append(await self._studio.read(deck_id))
        return decks

    async def inspect(self, deck_id: str) -> tuple[Edition, Deck | None]:
        """For a studio deck, also its record. One that was deleted shows an edition that rooms still have."""
        if deck_id in shipped.ALL_IDS:
            return shipped.editions()[deck_id], None
        if summary := await self.added.summary(deck_id):
            return await self._edition(_manifest(await self.added.manifest(summary.version)), None), None
        deck = await self._studio_deck(deck_id)
        manifest = deck.content.manifest(deck.id)
        if deck.gone and (held := [name for name in deck.parts if name.startswith(EDITION)]):
            manifest = _manifest(await self._studio.part(deck.id, held[-1]))
        return await self._edition(manifest, deck), deck

    async def feature(self, deck_id: str, copy_id: str | None) -> tuple[str, Edition]:
        """A copy, so that its owner cannot change what everyone is offered, and it never expires."""
        deck = await self._studio_deck(deck_id)
        if deck.edition is None:
            raise StartupError(f"That deck was deleted, or has fewer than {limits.FEWEST_CARDS} cards.")
        wanted = copy_id or slug(deck.content.title) or "featured"
        if wanted in shipped.ALL_IDS or (not copy_id and await self.added.summary(wanted)):
            raise StartupError(
                f'There is a deck "{wanted}" already: give the id to use or replace with --as.'
            )
        edition = await self._edition(deck.content.with_pictures_at(PICTURES_PATH).manifest(wanted), deck)
        return await self.added.add(edition), edition

    async def remove(self, deck_id: str, *, purge: bool) -> None:
        if deck_id in shipped.ALL_IDS:
            raise StartupError(f'"{deck_id}" is built in, and cannot be removed.')
        if purge and await self.added.summary(deck_id):
            raise StartupError(f'"{deck_id}" is an added deck, and --purge is for the studio\'s.')
        if not await self.added.remove(deck_id):
            deck = await self._studio_deck(deck_id)
            await self._studio.change(deck.id, lambda change: editing.delete(change, from_rooms_too=purge))

    async def dismiss_reports(self, deck_id: str) -> None:
        deck = await self._studio_deck(deck_id)
        await self._studio.change(deck.id, lambda change: change.deck.complaints.clear())

    async def _studio_deck(self, id_start: str) -> Deck:
        found = await self.studio_decks(id_start) if len(id_start) >= _SHORTEST_ID else []
        if len(found) != 1:
            how_many = "more than one deck" if found else "no deck"
            raise StartupError(
                printable(f'There is {how_many} "{id_start}": `iconix deck list` shows the ids.')
            )
        return found[0]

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
