"""Who may use the console. The token is only ever a header, so no browser sends it by itself."""

import logging
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request

from iconix.decks.studio import keys
from iconix.decks.studio.refusals import Refusal, Refused
from iconix.logs import Throttle
from iconix.settings import Settings
from iconix.store.console.operator import Operator, Stores
from iconix.store.rooms import allowances
from iconix_gateway.http import client_info
from iconix_gateway.http.api import schemas
from iconix_gateway.http.api.dependencies import Address, Key, the
from iconix_gateway.http.api.routing import ModelRoute

log = logging.getLogger(__name__)

WRONG_TOKENS_A_MINUTE = 10
_LOG = Throttle(10)

InSettings = Annotated[Settings, the(Settings)]
InStores = Annotated[Stores, the(Stores)]


async def _from_allowed_network(request: Request, settings: InSettings) -> None:
    sender, networks = client_info.sender(settings, request.scope), settings.admin_networks
    if networks and not (sender and any(sender in network for network in networks)):
        raise HTTPException(404)


async def _from_own_page(request: Request, settings: InSettings) -> None:
    """Before the token is counted, or another site could use up an operator's tries."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    own = (
        site in ("same-origin", "none")
        if site
        else not origin or client_info.is_own(settings, origin, request.scope)
    )
    if not own:
        raise Refused("wrong_origin", "Only the console's own page may use its API.")


async def _with_token(settings: InSettings, stores: InStores, key: Key, address: Address) -> None:
    right = keys.matches(key, keys.hashed(settings.admin_token or ""))
    # Past the limit the right one is refused too, or guessing would still learn something.
    if key and not await allowances.spend(
        stores.rooms.primaries, "console", address, WRONG_TOKENS_A_MINUTE, cost=int(not right)
    ):
        text = "Too many wrong tokens from your address. Wait a minute."
        raise Refused("address_limit", text, limit=WRONG_TOKENS_A_MINUTE, retry_after=60)
    if not (key and right):
        if key and _LOG.allows():
            log.warning("wrong_admin_token")
        raise Refused("wrong_key", "This needs the server's ICONIX_ADMIN_TOKEN, as a bearer token.")


async def _operator(stores: InStores, address: Address) -> Operator:
    return Operator(stores, keys.address_tag(address))


ALLOWED_NETWORK = Depends(_from_allowed_network)
AsOperator = Annotated[Operator, Depends(_operator)]


def console_router() -> APIRouter:
    return APIRouter(
        prefix="/admin/api",
        route_class=ModelRoute,
        dependencies=[ALLOWED_NETWORK, Depends(_from_own_page), Depends(_with_token)],
        responses={"default": {"description": "A refusal", "content": schemas.as_json(Refusal)}},
    )
