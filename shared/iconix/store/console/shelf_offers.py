"""Studio decks that their owners have offered for the shelf, and what the operator said.

    iconix:console:offers   hash: an offer by its deck's id

An offer holds none of the deck: the operator sees the deck as it is then, and accepts that edition.
"""

from collections import Counter
from typing import Literal

import msgspec
from msgspec.structs import replace
from redis.asyncio import Redis

from iconix.decks.model.edition import Manifest
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import Deck
from iconix.decks.studio.views import ShelfStanding
from iconix.store.console.addresses import now
from iconix.store.decks.asking import Asker
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.studio import StudioStore

MOST = 300
# A class shares an address.
MOST_OF_ONE_ADDRESS = 40
KEPT_DAYS = 180
_KEPT_MS = KEPT_DAYS * 86_400_000
_OFFERS = "iconix:console:offers"


class ShelfOffer(msgspec.Struct, kw_only=True):
    """`copy_id` and `copy_version` are of the copy last accepted, which the next one replaces."""

    deck: str
    state: Literal["waiting", "accepted", "declined"] = "waiting"
    at: int = 0
    sender: str = ""
    note: str = ""
    copy_id: str = ""
    copy_version: str = ""


class ShelfOffers:
    """Methods raise `Unavailable` when Redis fails."""

    def __init__(self, redis: Redis, pictures: PictureStore) -> None:
        self._ask = Asker(redis)
        self._studio = StudioStore(redis, pictures)

    async def of(self, deck_id: str) -> ShelfOffer | None:
        stored = await self._ask.one("HGET", _OFFERS, deck_id)
        return msgspec.json.decode(stored, type=ShelfOffer) if stored else None

    async def standing(self, deck_id: str) -> ShelfStanding:
        offer = await self.of(deck_id)
        return ShelfStanding(offer.state, offer.note) if offer else ShelfStanding("none", "")

    async def waiting(self) -> list[tuple[ShelfOffer, Deck]]:
        """Oldest first. An offer goes with its deck."""
        found = []
        for offer in await self._all():
            if offer.state == "waiting":
                if deck := await self._deck(offer.deck):
                    found.append((offer, deck))
                else:
                    await self._drop([offer])
        return found

    async def make(self, deck_id: str, sender: str) -> None:
        every = await self._all()
        others = [each for each in every if each.deck != deck_id]
        senders = Counter(each.sender for each in others if each.state == "waiting")
        if senders[sender] >= MOST_OF_ONE_ADDRESS or senders.total() >= MOST:
            raise Refused("too_many_offers", "Too many decks are waiting for the operator. Offer it later.")
        if len(others) >= MOST:
            await self._drop([each for each in others if each.state != "waiting"][:1])
        earlier = next((each for each in every if each.deck == deck_id), ShelfOffer(deck=deck_id))
        await self._put(replace(earlier, state="waiting", sender=sender, note=""))

    async def withdraw(self, deck_id: str) -> None:
        """A copy that was accepted is the operator's, and stays."""
        if (offer := await self.of(deck_id)) and offer.state == "waiting":
            await (self._put(replace(offer, state="accepted")) if offer.copy_id else self._drop([offer]))

    async def accept(self, offer: ShelfOffer, copy: Manifest) -> None:
        await self._put(replace(offer, state="accepted", note="", copy_id=copy.id, copy_version=copy.version))

    async def decline(self, deck_id: str, note: str) -> None:
        if (offer := await self.of(deck_id)) is None or offer.state != "waiting":
            raise not_offered()
        await self._put(replace(offer, state="declined", note=note))

    async def forget_copy(self, copy_id: str) -> None:
        await self._drop([each for each in await self._all() if each.copy_id == copy_id])

    async def _deck(self, deck_id: str) -> Deck | None:
        try:
            deck = await self._studio.read(deck_id)
        except Refused:
            return None
        return None if deck.gone else deck

    async def _all(self) -> list[ShelfOffer]:
        stored = [msgspec.json.decode(e, type=ShelfOffer) for e in await self._ask.one("HVALS", _OFFERS)]
        oldest = now() - _KEPT_MS
        await self._drop([each for each in stored if each.at < oldest])
        return sorted((each for each in stored if each.at >= oldest), key=lambda each: each.at)

    async def _put(self, offer: ShelfOffer) -> None:
        body = msgspec.json.encode(replace(offer, at=now()))
        await self._ask.together(("HSET", _OFFERS, offer.deck, body), ("PEXPIRE", _OFFERS, _KEPT_MS))

    async def _drop(self, offers: list[ShelfOffer]) -> None:
        if offers:
            await self._ask.one("HDEL", _OFFERS, *(each.deck for each in offers))


def not_offered() -> Refused:
    return Refused("no_offer", "That deck is not on offer. Its owner may have withdrawn it.")
