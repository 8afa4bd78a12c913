"""An operator's acts. Each one reaches all that it should, closes its complaints, and is logged."""

import contextlib
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from redis.asyncio import Redis

from iconix.decks.model.edition import Edition, Manifest, Summary
from iconix.decks.reading import shipped
from iconix.decks.studio import upkeep
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import Deck
from iconix.store.console import names, orders
from iconix.store.console import rooms as all_rooms
from iconix.store.console.acts import Acts
from iconix.store.console.addresses import now
from iconix.store.console.complaints import Complaints
from iconix.store.console.models import DeckDetails, DeckEntry, Offered, Sighting, WaitingOffer
from iconix.store.console.shelf_offers import ShelfOffer, ShelfOffers, not_offered
from iconix.store.decks.administration import Administration
from iconix.store.decks.pictures import PictureStore
from iconix.store.rooms.commits import Rooms


class Stores(NamedTuple):
    rooms: Rooms
    decks: Administration
    complaints: Complaints
    acts: Acts
    pictures: PictureStore
    offers: ShelfOffers

    @classmethod
    def of(cls, rooms: Rooms, redis: Redis, pictures: PictureStore) -> "Stores":
        decks, complaints = Administration(redis, pictures), Complaints(redis, pictures)
        return cls(rooms, decks, complaints, Acts(redis), pictures, ShelfOffers(redis, pictures))


def _listed(deck: Summary) -> DeckEntry:
    return DeckEntry(
        id=deck.id,
        kind="built-in" if deck.built_in else "added",
        title=deck.title,
        artists=deck.artists,
        cards=deck.size,
    )


def _made(deck: Deck) -> DeckEntry:
    return DeckEntry(
        id=deck.id,
        kind="studio",
        title=deck.content.title,
        cards=len(deck.content.cards),
        size=upkeep.cost(deck) + upkeep.cost_outside(deck),
        kept_until=upkeep.last_needed(deck),
        gone=deck.gone,
        open_call=bool(deck.call and deck.call.open),
        uploader=deck.uploader,
    )


class Operator:
    """`by` is their address, for the log. Methods raise `Refused` and `Unavailable`."""

    def __init__(self, stores: Stores, by: str = "") -> None:
        self.rooms, self._decks, self.complaints, self.acts, self.pictures, self._offers = stores
        self._primaries = self.rooms.primaries
        self._by = by

    async def did(self, act: str, subject: str = "") -> None:
        await self.acts.note(act, subject, self._by)

    async def decks(self, most: int | None = None) -> list[DeckEntry]:
        """The built-in and added decks, then the `most` largest of the studio's."""
        entries = [_listed(deck) for deck in await self._decks.listed()]
        async for deck in self._decks.every_studio_deck(most):
            await self.complaints.adopt(deck)
            entries.append(_made(deck))
        counts = Counter(each.deck for each in await self.complaints.listed() if each.kind == "deck")
        for entry in entries:
            entry.complaints = counts[entry.id]
        return entries

    async def deck(self, deck_id: str) -> DeckDetails:
        editions, made = await self._decks.all_editions(deck_id)
        if made:
            await self.complaints.adopt(made)
        entry = _made(made) if made else _listed(editions[0].summary)
        complaints = [each for each in await self.complaints.listed() if each.about == ("deck", entry.id)]
        entry.complaints = len(complaints)
        return DeckDetails(deck=entry, editions=editions, complaints=complaints)

    async def with_pictures(self, manifest: Manifest) -> Edition:
        return await self._decks.with_pictures(manifest)

    async def add_deck(self, edition: Edition) -> Offered:
        return await self._add("deck_added", edition)

    async def feature_deck(
        self, deck_id: str, copy_id: str | None, seen: str | None = None, topics: Sequence[str] = ()
    ) -> Offered:
        """This also accepts the deck's offer, if it has one."""
        deck = await self._decks.to_feature(deck_id, seen)
        offer = await self._offers.of(deck.id)
        copy_id = copy_id or (await self._copy_of(offer) if offer else "")
        copy_id = copy_id or await self._decks.free_id(deck.content.title, numbered=seen is not None)
        copy = await self._decks.featured_copy(deck, copy_id, topics)
        added = await self._add("deck_featured", copy)
        if offer:
            await self._offers.accept(offer, copy.manifest)
        return added

    async def offers(self) -> list[WaitingOffer]:
        return [
            WaitingOffer(
                deck=_made(deck),
                version=deck.edition.version if deck.edition else None,
                at=offer.at,
                replaces=await self._copy_of(offer),
            )
            for offer, deck in await self._offers.waiting()
        ]

    async def accept_offer(self, deck_id: str, seen: str, topics: Sequence[str]) -> Offered:
        if (offer := await self._offers.of(deck_id)) is None or offer.state != "waiting":
            raise not_offered()
        return await self.feature_deck(deck_id, None, seen, topics)

    async def decline_offer(self, deck_id: str, note: str) -> None:
        await self._offers.decline(deck_id, note)
        await self.did("offer_declined", deck_id)

    async def _copy_of(self, offer: ShelfOffer) -> str:
        """Its id, unless it has been removed, or another deck has been given that id."""
        copy = await self._decks.added.summary(offer.copy_id) if offer.copy_id else None
        return copy.id if copy and copy.version == offer.copy_version else ""

    async def _add(self, act: str, edition: Edition) -> Offered:
        if (deck_id := edition.manifest.id) in shipped.RESERVED_IDS:
            raise Refused("invalid", f'"{deck_id}" is the id of a built-in deck: choose another.')
        outcome = await self._decks.added.add(edition)
        deck, size = edition.manifest, sum(len(picture.body) for picture in edition.pictures.values())
        await self.did(act, deck.id)
        return Offered(outcome=outcome, id=deck.id, title=deck.title, size=size)

    async def remove_deck(self, deck_id: str, *, purge: bool) -> None:
        """To `purge` is to take every edition from every room, for good."""
        deck_id = await self._decks.remove(deck_id, purge=purge)
        if purge:
            await orders.drop_caches(self._primaries)
            await all_rooms.replace_deck(self.rooms, deck_id)
        await self._offers.forget_copy(deck_id)
        await self.complaints.close(lambda each: each.about == ("deck", deck_id))
        await self.did("deck_taken_down" if purge else "deck_removed", deck_id)

    async def dismiss_deck(self, deck_id: str) -> None:
        deck_id = (await self.deck(deck_id)).deck.id
        await self.complaints.close(lambda each: each.about == ("deck", deck_id))
        await self.did("report_dismissed", deck_id)

    async def dismiss(self, complaint_id: str) -> None:
        for closed in await self.complaints.close(lambda each: each.id == complaint_id):
            await self.did("report_dismissed", closed.room or closed.deck)

    async def end_room(self, code: str) -> None:
        room = await all_rooms.find(self.rooms, code)
        await all_rooms.end(self.rooms, room)
        await orders.drop_caches(self._primaries)
        await self.complaints.close(lambda each: each.room == room.code)
        await self.did("room_ended", room.code)

    async def remove_logo(self, logo: str) -> None:
        await all_rooms.remove_logo(self.rooms, logo)
        await orders.drop_caches(self._primaries)
        await self.complaints.close(lambda each: each.kind == "logo" and each.logo == logo)
        await self.did("logo_taken_down", logo.partition("/")[0])

    async def find_name(self, query: str, most: int) -> list[Sighting]:
        matches, found = names.containing(query), list[Sighting]()
        async with contextlib.aclosing(names.find(self.rooms, self._decks)) as every:
            async for sighting, _ in every:
                if matches(sighting.name):
                    found.append(sighting)
                    if len(found) == most:
                        break
        return found

    async def erase_name(self, name: str, where: Callable[[Sighting], bool] | None) -> list[Sighting]:
        matches = names.same_as(name)
        found = [
            each
            async for each in names.find(self.rooms, self._decks)
            if each.erasure and matches(each.sighting.name) and (not where or where(each.sighting))
        ]
        await names.erase(self.rooms, self._decks, found)
        await orders.drop_caches(self._primaries)
        if where:
            players = {(each.sighting.room, each.sighting.player) for each in found}
            await self.complaints.close(
                lambda each: each.kind == "name" and (each.room, each.player) in players
            )
        else:
            await self.complaints.erase_names(matches)
        await self.did("name_erased", str(len(found)))
        return [each.sighting for each in found]

    async def set_notice(self, text: str) -> None:
        await orders.set_notice(self._primaries, text)
        await self.did("notice_set" if text else "notice_cleared", text)

    async def block(self, address: str, minutes: int) -> int:
        await orders.block(self._primaries, address, until := now() + minutes * 60_000)
        await self.did("address_blocked", address)
        return until

    async def unblock(self, address: str) -> None:
        await orders.unblock(self._primaries, address)
        await self.did("address_unblocked", address)
