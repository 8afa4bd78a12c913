"""Saved games' logos over HTTP. An upload is decoded as a deck's picture is, and needs the host key."""

import re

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
from iconix.store.rooms.commits import Rooms
from iconix.store.saved import logos
from iconix.store.saved.saved_limits import SavedLimits
from iconix_gateway.http import client_info
from iconix_gateway.http.deck_routes import picture_response
from iconix_gateway.http.studio.endpoints import Endpoints, bearer
from iconix_gateway.http.studio.uploading import Outcome, Uploading, only_picture

_ID = re.compile(r"[0-9a-f]{24}/[0-9a-f]{20}\.(svg|webp)")
# As stored: scaled down, or compressed. It is sent to everyone in the room, over the rooms' own connection.
_MOST_BYTES = 500_000
_CACHE_BYTES = 4_000_000
_CACHE_SECONDS = 60


class LogoRoutes:
    def __init__(self, settings: Settings, rooms: Rooms, limits: SavedLimits, uploading: Uploading) -> None:
        self._settings = settings
        self._rooms = rooms
        self._limits = limits
        self._uploading = uploading
        self._cache = Cache(_CACHE_BYTES, _CACHE_SECONDS)
        endpoints = Endpoints(settings, "/logos")
        endpoints.add("POST", "", self._upload)
        self.router: APIRouter = endpoints.router
        self.router.add_route("/logos/{logo:path}", self._show, methods=["GET"])

    async def _upload(self, request: Request) -> Response:
        async def use(decoded: Decoded) -> Outcome:
            picture, room = only_picture(decoded), await self._opened(request)
            if len(picture.body) > _MOST_BYTES:
                problem = (
                    f"The logo takes over {_MOST_BYTES // 1000} KB, which is the limit. Use a simpler one."
                )
                raise Refused("too_large", problem, limit=_MOST_BYTES)
            address = client_info.address(self._settings, request.scope)
            try:
                await self._limits.admit(room.code, address, len(picture.body))
            except Refusal as refusal:
                if refusal.reason == "storage_full":
                    raise Refused("storage_full", str(refusal)) from None
                raise Refused("address_limit", Say.saved_limit()) from None
            logo = await logos.add(self._rooms, room, picture.name, picture.body)
            return 201, {"logo": logo}

        await self._opened(request)
        return await self._uploading.take(request, "picture", use, for_decks=False)

    async def _opened(self, request: Request) -> Room:
        host_key = bearer(request)
        if (code := saved.code_in(host_key)) and saved.opens(
            room := await self._rooms.control_of(code), host_key
        ):
            return room
        raise Refused("wrong_key", "That host key opens no saved game. It may have been replaced.")

    async def _show(self, request: Request) -> Response:
        return await picture_response(request, self._find(request.path_params["logo"]))

    async def _find(self, logo: str) -> Picture | None:
        body = _ID.fullmatch(logo) and await self._cache.get(logo, lambda _: logos.read(self._rooms, logo))
        return Picture(logo.partition("/")[2], body) if body else None
