"""The console's routes about complaints, rooms, names and addresses."""

import re
from typing import Annotated

from fastapi import Response

from iconix.decks.model.edition import Picture
from iconix.decks.model.text import tidy
from iconix.decks.studio.keys import address_tag
from iconix.decks.studio.refusals import Refused
from iconix.game.text import names
from iconix.store.console import addresses, orders
from iconix.store.console import rooms as all_rooms
from iconix.store.console.models import Block, RoomDetails, Sighting
from iconix.store.saved import logos
from iconix_gateway.http import client_info
from iconix_gateway.http.api.bodies import json_body
from iconix_gateway.http.api.dependencies import Address
from iconix_gateway.http.console import models
from iconix_gateway.http.console.access import AsOperator, InSettings, console_router

router = console_router()
Named = Annotated[models.NameQuery, json_body(models.NameQuery)]

_ROOMS_LISTED = 100
_SIGHTINGS_LISTED = 200
# More than a household has.
_SHARED_FROM = 8
_TAG = re.compile(r"[0-9a-f]{12}")


@router.get("/reports")
async def queue(operator: AsOperator) -> models.Queue:
    return models.Queue(complaints=(await operator.complaints.listed())[::-1])


@router.delete("/reports/{report}", status_code=204)
async def dismiss(operator: AsOperator, report: str) -> None:
    await operator.dismiss(report)


@router.get("/overview")
async def overview(operator: AsOperator, settings: InSettings, address: Address) -> models.Overview:
    rooms, now = operator.rooms, addresses.now()
    awake = [
        all_rooms.entry(room) async for room in all_rooms.outlines(rooms, await all_rooms.awake_codes(rooms))
    ]
    census, given = await addresses.census(rooms.primaries), await orders.read(rooms.primaries)
    return models.Overview(
        site_name=settings.site_name or "",
        gateways=census.gateways,
        connections=census.connections,
        room_count=len(awake),
        rooms=sorted(awake, key=lambda room: (-room.players - room.watchers, room.code))[:_ROOMS_LISTED],
        notice=given.notice,
        blocks=[Block(address=each, until=until) for each, until in given.blocks.items() if until > now],
        you=address_tag(address),
    )


@router.get("/rooms/{code}")
async def room(operator: AsOperator, code: str) -> RoomDetails:
    return await all_rooms.details(operator.rooms, code)


@router.delete("/rooms/{code}", status_code=204)
async def end_room(operator: AsOperator, code: str) -> None:
    """A saved game is deleted, with its reports and logo."""
    await operator.end_room(code)


@router.get("/logos/{game}/{name}", response_class=Response)
async def logo(operator: AsOperator, game: str, name: str) -> Response:
    """Also one that was reported, and that its host has replaced since."""
    wanted = f"{game}/{name}"
    if not (
        body := await operator.complaints.logo(wanted)
        or await logos.read(operator.rooms, operator.pictures, wanted)
    ):
        raise Refused("not_found", "There is no such logo.")
    picture = Picture(name, body)
    packing = {"Content-Encoding": "gzip"} if picture.gzipped else None
    return Response(body, headers=packing, media_type=picture.media_type)


@router.delete("/logos/{game}/{name}", status_code=204)
async def take_down_logo(operator: AsOperator, game: str, name: str) -> None:
    await operator.remove_logo(f"{game}/{name}")


def _name(sent: models.NameQuery) -> str:
    if not names.searchable(sent.name):
        raise Refused("invalid", "Give a name with at least one visible character.", field="name")
    return sent.name


@router.post("/names/search")
async def find_name(operator: AsOperator, sent: Named) -> models.Sightings:
    """Any name that holds this one. It is a POST so that no proxy logs the name."""
    found = await operator.find_name(_name(sent), _SIGHTINGS_LISTED + 1)
    return models.Sightings(sightings=found[:_SIGHTINGS_LISTED], more=len(found) > _SIGHTINGS_LISTED)


@router.post("/names/erase")
async def erase_name(operator: AsOperator, sent: Named) -> models.Sightings:
    """The whole name, whatever its case and accents. The answer says where it was."""

    def within(each: Sighting) -> bool:
        pairs = (sent.room, each.room), (sent.player, each.player), (sent.deck, each.deck)
        return all(wanted in ("", found) for wanted, found in pairs)

    limited = sent.room or sent.player or sent.deck
    return models.Sightings(sightings=await operator.erase_name(_name(sent), within if limited else None))


def _tag(typed: str) -> str:
    if _TAG.fullmatch(typed):
        return typed
    if (address := client_info.typed_address(typed)) is None:
        raise Refused("invalid", "Give an IP address, or a tag that the console shows.", field="address")
    return address_tag(address)


@router.get("/addresses/{address}")
async def address_use(operator: AsOperator, address: str, own: Address) -> models.AddressUse:
    """`address` is an IP address or a tag."""
    tag = _tag(address)
    connections = (await addresses.census(operator.rooms.primaries)).by_address[tag]
    return models.AddressUse(
        address=tag,
        connections=connections,
        shared=connections >= _SHARED_FROM,
        yours=tag == address_tag(own),
    )


@router.put("/blocks/{address}")
async def block(
    operator: AsOperator,
    address: str,
    own: Address,
    terms: Annotated[models.BlockTerms, json_body(models.BlockTerms)],
) -> Block:
    use = await address_use(operator, address, own)
    if use.shared and not terms.even_if_shared:
        text = f"{use.connections} connections share this address, and all would be blocked."
        raise Refused("conflict", text, "To go ahead, send evenIfShared.")
    return Block(address=use.address, until=await operator.block(use.address, terms.minutes))


@router.delete("/blocks/{address}", status_code=204)
async def unblock(operator: AsOperator, address: str) -> None:
    await operator.unblock(_tag(address))


@router.put("/notice", status_code=204)
async def set_notice(
    operator: AsOperator, sent: Annotated[models.NoticeText, json_body(models.NoticeText)]
) -> None:
    """Every page shows it, now or when it connects. An empty text clears it."""
    await operator.set_notice(tidy(sent.text))


@router.get("/log")
async def act_log(operator: AsOperator) -> models.ActLog:
    return models.ActLog(acts=await operator.acts.listed())
