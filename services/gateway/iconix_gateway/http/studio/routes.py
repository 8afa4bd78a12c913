"""The studio's routers put together, and the routes that anyone may use."""

import logging
from typing import Annotated

from redis.asyncio import Redis

from iconix.decks.studio import editing
from iconix.decks.studio.state import Complaint
from iconix.settings import Settings
from iconix_gateway.http.api.bodies import json_body
from iconix_gateway.http.api.dependencies import Address, serving
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.origin_check import OriginCheck
from iconix_gateway.http.studio import call_routes, list_routes, metrics, owner_routes, suggestion_routes
from iconix_gateway.http.studio.access import COMPLAINT, InStudio
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.models import Limits, Terms
from iconix_gateway.http.studio.uploading import Uploading

log = logging.getLogger(__name__)
router = api_router("/decks")
# Fixed paths go before `/decks/{deck}`, which would take them.
ROUTERS = [router, list_routes.router, suggestion_routes.router, owner_routes.router, call_routes.router]

# With less than this left, the page warns that the server is full.
_ROOM_FOR_A_DECK = 100_000


class Studio:
    """Its `router` goes after the one that serves `/decks/index.json`.

    Run `watch_capacity` beside it, and call `stop` before the server stops.
    """

    def __init__(self, settings: Settings, redis: Redis) -> None:
        context = Context(settings, redis)
        self.pictures = context.store.pictures
        self.uploading = Uploading(context, redis)
        self.router = serving(*ROUTERS, given=[settings, OriginCheck(settings), context, self.uploading])
        self.watch_capacity = context.watch_capacity
        self.stop = self.uploading.stop


@router.get("/studio.json")
async def studio_terms(studio: InStudio) -> Terms:
    settings, capacity = studio.settings, await studio.capacity()
    return Terms(
        open=settings.studio,
        passphrase=bool(settings.studio_passphrase),
        keeps_data=capacity.keeps_data,
        idle_days=settings.deck_idle_days,
        full=capacity.left < _ROOM_FOR_A_DECK,
        public_url=settings.public_url,
        limits=Limits(),
    )


@router.post("/{deck}/reports", dependencies=[COMPLAINT], status_code=204)
async def complain(
    studio: InStudio, deck: str, address: Address, sent: Annotated[Complaint, json_body(Complaint)]
) -> None:
    await studio.store.change(deck, lambda change: editing.complain(change, sent, address))
    metrics.COMPLAINTS.inc()
    # The start of an id is enough for `iconix deck`, and not enough to play with.
    log.warning("deck_reported", extra={"deck": deck[:8], "reason": sent.reason})
