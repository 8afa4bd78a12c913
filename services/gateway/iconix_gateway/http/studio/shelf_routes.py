"""Between the shelf and the studio: remixing a deck, downloading one, and offering one's own."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import Response

from iconix.decks.model import limits
from iconix.decks.model.edition import Manifest, Picture
from iconix.decks.model.remarks import Say
from iconix.decks.reading import shipped
from iconix.decks.studio import copies, editing, keys
from iconix.decks.studio.checking import checked
from iconix.decks.studio.refusals import Refused, no_such_deck
from iconix.decks.studio.views import ShelfStanding
from iconix.errors import Unavailable
from iconix.store.console.shelf_offers import ShelfOffers
from iconix.store.decks.library import DeckLibrary
from iconix.store.decks.rates import Rate
from iconix_gateway.http.api.dependencies import Address, Key, the
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.bundles import find_picture
from iconix_gateway.http.studio import exporting
from iconix_gateway.http.studio.access import CHANGE, NEW_DECK, AsOwner, InStudio
from iconix_gateway.http.studio.models import Made, Uses
from iconix_gateway.http.studio.owner_routes import make_with_pictures
from iconix_gateway.http.studio.spool import SpooledFile
from iconix_gateway.http.studio.uploading import Uploading
from iconix_gateway.http.turns import Turns

router = api_router("/decks")
Library = Annotated[DeckLibrary, the(DeckLibrary)]
Offers = Annotated[ShelfOffers, the(ShelfOffers)]

_DOWNLOADS = Rate(Say.downloads, 600)


class Remixing(Turns):
    """A remix has all its deck's pictures in memory. A school may ask at once."""

    def __init__(self) -> None:
        super().__init__(at_once=2, waiting=300)


async def _edition(library: DeckLibrary, name: str) -> Manifest:
    if (found := await library.edition(name)) is None:
        raise no_such_deck()
    return found


@router.get("/{deck}/uses.json")
async def uses(studio: InStudio, library: Library, deck: str) -> Uses:
    found = await _edition(library, deck)
    refusal = copies.remix_refusal(found)
    return Uses(
        remix="studio_off" if not studio.settings.studio else refusal.code if refusal else "yes",
        download=not found.unlisted and not copies.download_refusal(found),
    )


@router.post("/{deck}/remixes", dependencies=[NEW_DECK], status_code=201)
async def remix(
    studio: InStudio,
    library: Library,
    remixing: Annotated[Remixing, the(Remixing)],
    address: Address,
    deck: str,
    language: str = "",
) -> Made:
    """A studio deck with this one's cards, credits and licence. With `language`, as its readers see them."""
    # A room's old edition may have a licence that its owner has since taken back.
    source = await _edition(library, (await _edition(library, deck)).id)
    if refusal := copies.remix_refusal(source):
        raise refusal
    async with remixing.turn():
        content = await asyncio.to_thread(copies.content_of, source)
        content = copies.as_read_in(content, language.lower()) if language else content
        content = await asyncio.to_thread(checked, content)
        return await make_with_pictures(studio, address, content, await _pictures(library, source))


async def _pictures(library: DeckLibrary, deck: Manifest) -> list[Picture]:
    pictures, size = [], 0
    for path in deck.pictures:
        if (picture := await find_picture(library, path)) is None:
            raise Unavailable
        size += len(picture.body)
        editing.require_room(size)
        pictures.append(picture)
    return pictures


@router.get("/{deck}.zip", response_class=Response)
async def export(
    studio: InStudio,
    library: Library,
    uploading: Annotated[Uploading, the(Uploading)],
    deck: str,
    key: Key,
    address: Address,
) -> Response:
    """A shelf deck needs no key."""
    found = None if keys.DECK_ID.fullmatch(deck) else await _edition(library, deck)
    if found is None or found.unlisted:
        own = await studio.store.read(deck)
        editing.require_owner(own, key)
        return await exporting.studio_deck(own, studio.store, SpooledFile(uploading.spool, address))
    if refusal := copies.download_refusal(found):
        raise refusal
    await studio.rates.spend(_DOWNLOADS, address)
    content, notices = copies.content_of(found), shipped.notices(found.id) if found.built_in else None
    file = SpooledFile(uploading.spool, address)
    return await exporting.zipped(content, partial(find_picture, library), file, notices)


@router.get("/{deck}/shelf")
async def shelf_standing(owner: AsOwner, offers: Offers) -> ShelfStanding:
    return await offers.standing(owner.deck.id)


@router.put("/{deck}/shelf", dependencies=[CHANGE])
async def offer_for_shelf(owner: AsOwner, offers: Offers) -> ShelfStanding:
    """Asks the operator to list a copy. Nothing is listed until they accept."""
    if not owner.studio.settings.admin_token:
        raise Refused("studio_off", "This server has no console, so nobody would see the offer.")
    if owner.deck.edition is None or not owner.deck.content.title:
        raise Refused("invalid", f"A deck for the shelf needs a title and {limits.FEWEST_CARDS} cards.")
    await offers.make(owner.deck.id, keys.address_tag(owner.address))
    return await offers.standing(owner.deck.id)


@router.delete("/{deck}/shelf")
async def withdraw_offer(owner: AsOwner, offers: Offers) -> ShelfStanding:
    await offers.withdraw(owner.deck.id)
    return await offers.standing(owner.deck.id)
