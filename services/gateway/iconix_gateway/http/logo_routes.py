"""Saved games' logos over HTTP. An upload is decoded as a deck's picture is, and needs the host key."""

import re
from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response

from iconix.decks.model.edition import Picture
from iconix.decks.model.remarks import Say
from iconix.decks.studio.refusals import Refused
from iconix.game.hosting import saved
from iconix.game.state.room import Room
from iconix.protocol.refusals import Refusal
from iconix.settings import Settings
from iconix.store.decks.cache import Cache
from iconix.store.decks.handover import Decoded
from iconix.store.decks.pictures import PictureStore
from iconix.store.rooms.commits import Rooms
from iconix.store.saved import logos
from iconix.store.saved.saved_limits import SavedLimits
from iconix_gateway.http.api.dependencies import Key, serving, the
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.deck_routes import picture_response
from iconix_gateway.http.origin_check import OriginCheck
from iconix_gateway.http.studio.access import STAFF
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.uploading import File, Uploading, only_picture

_ID = re.compile(r"[0-9a-f]{24}/[0-9a-f]{20}\.(svg|webp)")
# As stored: scaled down, or compressed. It is sent to everyone in the room, over the rooms' own connection.
_MOST_BYTES = 500_000
_CACHE_BYTES = 4_000_000
# A logo that is taken down may be served for so long.
_CACHE_SECONDS = 3


_uploads, _pictures = api_router("/logos"), APIRouter(prefix="/logos")
ROUTERS = [_uploads, _pictures]
InRooms = Annotated[Rooms, the(Rooms)]
Pictures = Annotated[PictureStore, the(PictureStore)]


class Logo(msgspec.Struct):
    """What a saved game's `logo` can be set to. The picture is at `/logos/{logo}`."""

    logo: str


def router(
    settings: Settings, rooms: Rooms, limits: SavedLimits, uploading: Uploading, studio: Context
) -> APIRouter:
    cache = Cache(_CACHE_BYTES, _CACHE_SECONDS)
    return serving(
        *ROUTERS,
        given=[
            settings,
            OriginCheck(settings),
            rooms,
            limits,
            uploading,
            studio,
            studio.store.pictures,
            cache,
        ],
    )


@_uploads.post("", dependencies=[STAFF], status_code=201, response_model=Logo)
async def add_logo(
    rooms: InRooms, pictures: Pictures, limits: Annotated[SavedLimits, the(SavedLimits)], key: Key, file: File
) -> Response:
    async def use(decoded: Decoded) -> Logo:
        picture, room = only_picture(decoded), await _opened(rooms, key)
        if len(picture.body) > _MOST_BYTES:
            problem = f"The logo takes over {_MOST_BYTES // 1000} KB, which is the limit. Use a simpler one."
            raise Refused("too_large", problem, limit=_MOST_BYTES)
        try:
            await limits.admit(room.code, file.address, len(picture.body))
        except Refusal as refusal:
            if refusal.reason == "storage_full":
                raise Refused("storage_full", str(refusal)) from None
            raise Refused("address_limit", Say.saved_limit()) from None
        return Logo(await logos.add(rooms, pictures, room, picture.name, picture.body))

    await _opened(rooms, key)
    return await file.read("picture", use, for_decks=False)


@_pictures.get("/{logo:path}", response_class=Response)
async def show_logo(
    request: Request, rooms: InRooms, pictures: Pictures, cache: Annotated[Cache, the(Cache)], logo: str
) -> Response:
    async def find() -> Picture | None:
        body = _ID.fullmatch(logo) and await cache.get(logo, lambda _: logos.read(rooms, pictures, logo))
        return Picture(logo.partition("/")[2], body) if body else None

    return await picture_response(request, find())


async def _opened(rooms: Rooms, host_key: str) -> Room:
    if (code := saved.code_in(host_key)) and saved.opens(room := await rooms.control_of(code), host_key):
        return room
    raise Refused("wrong_key", "That host key opens no saved game. It may have been replaced.")
