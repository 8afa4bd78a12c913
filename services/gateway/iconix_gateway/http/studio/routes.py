"""The studio's routes in one table, and those that need no key."""

import logging

from fastapi import Request, Response
from redis.asyncio import Redis

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say
from iconix.decks.studio import editing
from iconix.decks.studio.state import Complaint
from iconix.settings import Settings
from iconix.store.decks.rates import Rate
from iconix_gateway.http.studio import exporting, metrics
from iconix_gateway.http.studio.call_routes import CallRoutes
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.endpoints import Endpoints, answer, parsed
from iconix_gateway.http.studio.owner_routes import OwnerRoutes
from iconix_gateway.http.studio.spool import SpooledFile
from iconix_gateway.http.studio.uploading import Uploading

log = logging.getLogger(__name__)

_REPORTS = Rate(Say.complaints, 60)
# With less than this left, the page warns that the server is full.
_ROOM_FOR_A_DECK = 100_000
_LIMITS = {
    "fewestCards": limits.FEWEST_CARDS,
    "mostCards": limits.MOST_CARDS,
    "nameLength": limits.NAME_LENGTH,
    "clueLength": limits.CLUE_LENGTH,
    "linkLength": limits.LINK_LENGTH,
    "licenceLength": limits.LICENCE_LENGTH,
    "noteLength": limits.NOTE_LENGTH,
    "languages": limits.LANGUAGES,
    "pictureBytes": limits.PICTURE_BYTES,
    "zipBytes": limits.ZIP_BYTES,
    "unpackedBytes": limits.UNPACKED_BYTES,
    "deckBytes": limits.DECK_BYTES,
    "listBytes": limits.TEXT_FILE_BYTES,
}


class Studio:
    """Its `router` goes after the one that serves `/decks/index.json`.

    Run `watch_capacity` beside it, and call `stop` before the server stops.
    """

    def __init__(self, settings: Settings, redis: Redis) -> None:
        self._context = context = Context(settings, redis)
        self.uploading = uploading = Uploading(context, redis)
        owner, call, endpoints = (
            OwnerRoutes(context, uploading),
            CallRoutes(context, uploading),
            Endpoints(settings),
        )
        for method, path, handler in [
            ("GET", "/studio.json", self._about),
            ("POST", "", owner.create),
            ("POST", "/lists", owner.read_list),
            ("GET", "/{deck}.zip", self._export),
            ("GET", "/{deck}", owner.read),
            ("PUT", "/{deck}", owner.save),
            ("DELETE", "/{deck}", owner.delete),
            ("POST", "/{deck}/pictures", owner.add_picture),
            ("POST", "/{deck}/imports", owner.import_zip),
            ("POST", "/{deck}/lists", owner.read_list_for_deck),
            ("POST", "/{deck}/reports", self._report),
            ("PUT", "/{deck}/call", call.set_terms),
            ("GET", "/{deck}/wall", call.wall),
            ("GET", "/{deck}/offers/{name}", call.offered_picture),
            ("PUT", "/{deck}/cards/{card}/claim", call.claim),
            ("DELETE", "/{deck}/cards/{card}/claim", call.give_up),
            ("POST", "/{deck}/cards/{card}/picture", call.attach),
            ("PUT", "/{deck}/cards/{card}/offer", call.offer),
            ("POST", "/{deck}/cards/{card}/approval", call.approve),
            ("POST", "/{deck}/cards/{card}/refusal", call.decline),
        ]:
            endpoints.add(method, path, handler)
        self.router = endpoints.router
        self.watch_capacity = context.watch_capacity
        self.stop = uploading.stop

    async def _about(self, _: Request) -> Response:
        settings, capacity = self._context.settings, await self._context.capacity()
        return answer(
            {
                "open": settings.studio,
                "passphrase": bool(settings.studio_passphrase),
                "keepsData": capacity.keeps_data,
                "idleDays": settings.deck_idle_days,
                "full": capacity.left < _ROOM_FOR_A_DECK,
                "publicUrl": settings.public_url,
                "limits": _LIMITS,
            }
        )

    async def _export(self, request: Request) -> Response:
        context = self._context
        deck = await context.owned(request)
        return await exporting.zipped(
            deck, context.store, SpooledFile(self.uploading.spool, context.address(request))
        )

    async def _report(self, request: Request) -> Response:
        context, address = self._context, self._context.address(request)
        await context.rates.spend(_REPORTS, address)
        sent = await parsed(request, Complaint)
        deck = await context.store.change(
            request.path_params["deck"], lambda c: editing.complain(c, sent, address)
        )
        metrics.REPORTS.inc()
        # The start of an id is enough for `iconix deck`, and not enough to play with.
        log.warning("deck_reported", extra={"deck": deck.id[:8], "reason": sent.reason})
        return Response(status_code=204)
