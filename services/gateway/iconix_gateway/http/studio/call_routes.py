"""An open call: what its owner and its contributors may ask."""

import asyncio
from typing import Annotated

from fastapi import Response
from msgspec.structs import asdict

from iconix.decks.model.edition import Picture
from iconix.decks.studio import open_call, views
from iconix.decks.studio.open_call import Approval, CallTerms, Decline, Offer
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import OFFER
from iconix.decks.studio.views import Owned, Wall
from iconix.store.decks.handover import Decoded
from iconix_gateway.http.api.bodies import json_body
from iconix_gateway.http.api.dependencies import Key
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.studio.access import CHANGE, SIGNED, AsArtist, AsOwner, InStudio, Text
from iconix_gateway.http.studio.models import Attached, said
from iconix_gateway.http.studio.uploading import File, only_picture

router = api_router("/decks/{deck}")


@router.put("/call", dependencies=[CHANGE])
async def set_terms(owner: AsOwner, terms: Annotated[CallTerms, json_body(CallTerms)]) -> Owned:
    return await owner.change(lambda change: open_call.set_terms(change, owner.key, terms))


@router.post("/cards/{card}/approval", dependencies=[CHANGE])
async def approve(owner: AsOwner, card: str, seen: Annotated[Approval, json_body(Approval)]) -> Owned:
    name = seen.picture.rpartition("/")[2]
    body = await owner.studio.store.part(owner.deck.id, OFFER + name)
    picture = Picture(name, body) if body else None
    return await owner.change(lambda change: open_call.approve(change, card, picture))


@router.post("/cards/{card}/refusal", dependencies=[CHANGE])
async def decline(owner: AsOwner, card: str, sent: Annotated[Decline, json_body(Decline)]) -> Owned:
    return await owner.change(lambda change: open_call.decline(change, card, sent))


@router.get("/wall")
async def see_wall(artist: AsArtist) -> Wall:
    return views.wall(artist.deck, artist.secret)


@router.put("/cards/{card}/claim", dependencies=[SIGNED, CHANGE])
async def claim(artist: AsArtist, card: str) -> Wall:
    return await artist.change(lambda change: open_call.claim(change, card, artist.secret))


@router.delete("/cards/{card}/claim", dependencies=[SIGNED, CHANGE])
async def give_up(artist: AsArtist, card: str) -> Wall:
    return await artist.change(lambda change: open_call.give_up(change, card, artist.secret))


@router.post("/cards/{card}/picture", dependencies=[SIGNED, CHANGE], status_code=201, response_model=Attached)
async def attach(artist: AsArtist, card: str, file: File) -> Response:
    async def use(decoded: Decoded) -> Attached:
        picture = only_picture(decoded)
        wall = await artist.change(lambda change: open_call.attach(change, card, artist.secret, picture))
        return Attached(**asdict(wall), **said([], decoded.result.notes))

    open_call.own_claim(artist.deck, card, artist.secret)
    return await file.read("picture", use)


@router.put("/cards/{card}/offer", dependencies=[SIGNED, CHANGE])
async def offer(artist: AsArtist, card: str, sent: Annotated[Offer, json_body(Offer)]) -> Wall:
    return await artist.change(lambda change: open_call.offer(change, card, artist.secret, sent))


@router.get("/offers/{name}", response_class=Response)
async def offered_picture(studio: InStudio, deck: str, name: str, key: Key, x_artist: Text = "") -> Response:
    allowed = open_call.may_see_offer(await studio.store.read(deck), name, key, x_artist)
    if not (allowed and (body := await studio.store.part(deck, OFFER + name))):
        raise Refused("not_found", "There is no such picture.")
    picture = Picture(name, body)
    return Response(await asyncio.to_thread(lambda: picture.data), media_type=picture.media_type)
