"""The studio's routers put together, and the routes that anyone may use."""

from redis.asyncio import Redis

from iconix.settings import Settings
from iconix.store.console.shelf_offers import ShelfOffers
from iconix.store.decks.library import DeckLibrary
from iconix_gateway.http.api.dependencies import serving
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.origin_check import OriginCheck
from iconix_gateway.http.studio import (
    call_routes,
    complaint_routes,
    list_routes,
    owner_routes,
    shelf_routes,
    suggestion_routes,
)
from iconix_gateway.http.studio.access import InStudio
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.intake import Intake
from iconix_gateway.http.studio.models import Limits, Terms
from iconix_gateway.http.studio.uploading import Uploading

router = api_router("/decks")
# Fixed paths go before `/decks/{deck}`, which would take them.
ROUTERS = [
    router,
    complaint_routes.router,
    list_routes.router,
    suggestion_routes.router,
    shelf_routes.router,
    owner_routes.router,
    call_routes.router,
]

# With less than this left, the page warns that the server is full.
_ROOM_FOR_A_DECK = 100_000


class Studio:
    """Its `router` goes after the one that serves `/decks/index.json`.

    Run `watch_capacity` beside it, and call `stop` before the server stops.
    """

    def __init__(self, settings: Settings, redis: Redis) -> None:
        context = Context(settings, redis)
        self.redis, self.context, self.pictures = redis, context, context.store.pictures
        self.intake = Intake(settings, redis, self.pictures)
        self.uploading = Uploading(context, redis)
        self.library = DeckLibrary(redis, self.pictures)
        shelf = [self.library, ShelfOffers(redis, self.pictures), shelf_routes.Remixing()]
        self.router = serving(
            *ROUTERS, given=[settings, OriginCheck(settings), context, self.uploading, self.intake, *shelf]
        )
        self.watch_capacity = context.watch_capacity
        self.stop = self.uploading.stop


@router.get("/studio.json")
async def studio_terms(studio: InStudio) -> Terms:
    settings, capacity = studio.settings, await studio.capacity()
    return Terms(
        open=settings.studio,
        passphrase=bool(settings.studio_passphrase or settings.staff_passphrase),
        keeps_data=capacity.keeps_data,
        idle_days=settings.deck_idle_days,
        full=capacity.left < _ROOM_FOR_A_DECK,
        public_url=settings.public_url,
        limits=Limits(),
        takes_offers=bool(settings.admin_token),
    )
