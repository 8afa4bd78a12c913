"""The console's routes about decks and storage. A studio deck may be named by the start of its id."""

import re
from collections import Counter
from typing import Annotated

from msgspec.structs import replace

from iconix.decks.model import limits
from iconix.decks.model.details import slug
from iconix.decks.model.edition import Edition, Picture
from iconix.decks.model.text import tidy
from iconix.decks.studio.refusals import Refused
from iconix.store.console.models import DeckDetails, Offered, Uploader
from iconix.store.saved import saved_budget
from iconix.store.saved.saved_limits import SavedLimits
from iconix_gateway.http.api.bodies import json_body
from iconix_gateway.http.api.dependencies import the
from iconix_gateway.http.console import models
from iconix_gateway.http.console.access import AsOperator, console_router
from iconix_gateway.http.studio.access import InStudio

router = console_router()

_LARGEST = 500
_PICTURE_NAME = re.compile(r"[0-9a-f]{20}\.(svg|webp)")


@router.get("/storage")
async def storage(
    operator: AsOperator, studio: InStudio, saved_limits: Annotated[SavedLimits, the(SavedLimits)]
) -> models.Storage:
    capacity, decks = await studio.measure(), await operator.decks(_LARGEST)
    saved = await saved_budget.usage(operator.rooms.primaries, saved_limits.budget)
    counts, sizes = Counter[str](), Counter[str]()
    for deck in decks:
        if deck.kind == "studio":
            counts[deck.uploader] += 1
            sizes[deck.uploader] += deck.size
    return models.Storage(
        used=capacity.used,
        budget=capacity.budget,
        pictures_used=capacity.picture_bytes,
        pictures_budget=capacity.picture_budget,
        studio_decks=capacity.studio_decks,
        saved_used=saved.size,
        saved_budget=saved_limits.budget,
        saved_games=saved.games,
        decks=[deck for deck in decks if deck.kind != "built-in"],
        uploaders=[
            Uploader(address=each, decks=counts[each], size=size) for each, size in sizes.most_common()
        ],
    )


@router.get("/decks")
async def list_decks(operator: AsOperator) -> models.DeckList:
    return models.DeckList(decks=await operator.decks())


@router.post("/decks")
async def add_deck(
    operator: AsOperator,
    sent: Annotated[models.NewDeck, json_body(models.NewDeck, 2 * limits.DECK_BYTES, "The deck")],
) -> Offered:
    deck, named = sent.manifest, {path.rpartition("/")[2] for path in sent.manifest.pictures}
    whole = named == sent.pictures.keys() and all(map(_PICTURE_NAME.fullmatch, named))
    if not whole or not deck.id or deck.id != slug(deck.id) or deck.built_in or deck.unlisted:
        raise Refused("invalid", "That is not a whole deck as `iconix deck add` sends it.")
    pictures = [Picture(name, body) for name, body in sent.pictures.items()]
    return await operator.add_deck(Edition.of(replace(deck, version=""), pictures))


@router.get("/decks/{deck}")
async def deck_details(operator: AsOperator, deck: str) -> DeckDetails:
    return await operator.deck(deck)


@router.delete("/decks/{deck}", status_code=204)
async def take_down_deck(operator: AsOperator, deck: str, purge: bool = True) -> None:
    """Every edition goes, from every room. With `purge=false`, rooms that have it keep it to their end."""
    await operator.remove_deck(deck, purge=purge)


@router.delete("/decks/{deck}/reports", status_code=204)
async def dismiss_deck(operator: AsOperator, deck: str) -> None:
    await operator.dismiss_deck(deck)


@router.post("/decks/{deck}/feature")
async def feature_deck(
    operator: AsOperator, deck: str, sent: Annotated[models.Featuring, json_body(models.Featuring)]
) -> Offered:
    """Puts a copy of a studio deck, as it is now, on everyone's shelf."""
    return await operator.feature_deck(deck, sent.id and slug(sent.id), sent.version, sent.topics)


@router.get("/offers")
async def list_offers(operator: AsOperator) -> models.OfferList:
    return models.OfferList(offers=await operator.offers())


@router.post("/offers/{deck}/acceptance")
async def accept_offer(
    operator: AsOperator, deck: str, sent: Annotated[models.Acceptance, json_body(models.Acceptance)]
) -> Offered:
    """Features the deck, unless it has changed since `version` or has been withdrawn."""
    return await operator.accept_offer(deck, sent.version, sent.topics)


@router.post("/offers/{deck}/refusal", status_code=204)
async def decline_offer(
    operator: AsOperator, deck: str, sent: Annotated[models.Declining, json_body(models.Declining)]
) -> None:
    await operator.decline_offer(deck, tidy(sent.note))
