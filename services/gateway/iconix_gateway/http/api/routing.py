"""Routes that answer with a model or a refusal, and only to pages that may connect."""

import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any, get_type_hints

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from prometheus_client import Counter

from iconix.decks.studio.refusals import Refusal, Refused
from iconix.errors import StartupError, Unavailable
from iconix_gateway.http.api import schemas
from iconix_gateway.http.api.dependencies import the
from iconix_gateway.http.origin_check import OriginCheck

_REFUSALS = Counter("iconix_studio_refusals", "Requests that the studio refused.", ["code"])
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    "Vary": "Origin",
}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, X-Artist, X-Passphrase",
    "Access-Control-Max-Age": "7200",
}


def api_router(prefix: str) -> APIRouter:
    """Serve it with an `OriginCheck` among what it is given."""
    refused = {"description": "A refusal", "content": schemas.as_json(Refusal)}
    router = APIRouter(
        prefix=prefix,
        route_class=ModelRoute,
        dependencies=[Depends(_check_origin)],
        responses={"default": refused},
    )
    for path in ("", "/{rest:path}"):
        router.add_api_route(path, _preflight, methods=["OPTIONS"], include_in_schema=False)
    return router


async def _check_origin(request: Request, origins: Annotated[OriginCheck, the(OriginCheck)]) -> None:
    """Any other site could otherwise fill the server through its visitors' browsers."""
    if not origins.allows(request.scope):
        raise Refused("wrong_origin", "This page may not use the studio: see ICONIX_ALLOWED_ORIGINS.")
    request.state.origin = request.headers.get("origin")


async def _preflight() -> Response:
    return Response(status_code=204, headers=_PREFLIGHT)


class ModelRoute(APIRoute):
    """A route that returns a `Response` of its own names its model as `response_model`."""

    def __init__(self, path: str, endpoint: Callable[..., Awaitable[object]], **options: Any) -> None:
        hints, status = get_type_hints(endpoint, include_extras=True), options.get("status_code") or 200
        for model in (options.get("response_model"), hints["return"]):
            if isinstance(model, type) and issubclass(model, msgspec.Struct):
                options["responses"] = {status: {"content": schemas.as_json(model)}, **options["responses"]}
        needs = [
            each.dependency
            for hint in hints.values()
            for each in getattr(hint, "__metadata__", ())
            if hasattr(each, "dependency")
        ]
        for need in needs:
            if content := getattr(need, "openapi_content", None):
                body = (options.get("openapi_extra") or {}).get("requestBody", {"content": {}})
                options["openapi_extra"] = {"requestBody": {"content": body["content"] | content}}

        @functools.wraps(endpoint)
        async def encoded(**arguments: object) -> Response:
            return answer(await endpoint(**arguments), status)

        options["response_model"] = None
        super().__init__(path, encoded, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_or_refuse(request: Request) -> Response:
            try:
                response = await handle(request)
            except (Refused, Unavailable) as error:
                response = refusal(as_refusal(error))
            except StartupError as error:
                # What a command would tell its operator.
                response = refusal(Refused("invalid", str(error)))
            response.headers.update(_HEADERS)
            if origin := getattr(request.state, "origin", None):
                response.headers["Access-Control-Allow-Origin"] = origin
                response.headers["Access-Control-Expose-Headers"] = "Retry-After, Content-Disposition"
            return response

        return handle_or_refuse


def answer(body: object, status: int) -> Response:
    if isinstance(body, Response):
        return body
    if body is None:
        return Response(status_code=status)
    return Response(msgspec.json.encode(body), status, media_type="application/json")


def as_refusal(error: Refused | Unavailable) -> Refused:
    """Also counts it."""
    if isinstance(error, Unavailable):
        error = Refused("unavailable", "The server cannot reach its storage just now. Try again.")
    _REFUSALS.labels(error.code).inc()
    return error


def refusal(refused: Refused) -> Response:
    response = answer(refused.body, refused.status)
    if refused.status in (429, 503):
        response.headers["Retry-After"] = str(refused.body.retry_after or 5)
    if refused.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
