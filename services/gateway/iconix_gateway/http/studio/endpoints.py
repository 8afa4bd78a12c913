"""What all the studio's routes share: who may call them, how a body is read, and how an answer is given."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TypeVar

import msgspec
from fastapi import APIRouter, Request, Response
from starlette.requests import ClientDisconnect

from iconix.decks.model import limits
from iconix.decks.model.remarks import Remark, printable
from iconix.decks.studio.refusals import Refused
from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix_gateway.http.origin_check import OriginCheck
from iconix_gateway.http.studio import metrics

T = TypeVar("T")
Handler = Callable[[Request], Awaitable[Response]]

# A body may pause for so long, and after its first minute must keep up with a very slow line.
_PAUSE_SECONDS = 30
_SLOWEST_BYTES_A_SECOND = 10_000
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


class Endpoints:
    def __init__(self, settings: Settings, prefix: str = "/decks") -> None:
        self._prefix = prefix
        self.router = APIRouter(include_in_schema=False)
        self._origins = OriginCheck(settings)

    def add(self, method: str, path: str, handler: Handler) -> None:
        async def endpoint(request: Request) -> Response:
            origin = request.headers.get("origin")
            # Any other site could otherwise fill the server through its visitors' browsers.
            welcome = self._origins.allows(request.scope)
            try:
                if not welcome:
                    raise Refused(
                        "wrong_origin", "This page may not use the studio: see ICONIX_ALLOWED_ORIGINS."
                    )
                response = _preflight() if request.method == "OPTIONS" else await handler(request)
            except (Refused, Unavailable) as error:
                response = refusal(request, as_refusal(error))
            response.headers.update(_HEADERS)
            if origin and welcome:
                response.headers["Access-Control-Allow-Origin"] = origin
                response.headers["Access-Control-Expose-Headers"] = "Retry-After, Content-Disposition"
            return response

        self.router.add_route(self._prefix + path, endpoint, methods=[method, "OPTIONS"])


def _preflight() -> Response:
    return Response(status_code=204, headers=_PREFLIGHT)


def as_refusal(error: Refused | Unavailable) -> Refused:
    """Also counts it."""
    if isinstance(error, Unavailable):
        error = Refused("unavailable", "The server cannot reach its storage just now. Try again.")
    metrics.REFUSALS.labels(error.code).inc()
    return error


def refusal(request: Request, refused: Refused) -> Response:
    response = answer(with_sentences(refused.body), refused.status)
    if refused.status in (429, 503):
        response.headers["Retry-After"] = str(refused.body.get("retryAfter", 5))
    if refused.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def answer(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, media_type="application/json")


def with_sentences(body: object) -> object:
    """Its problems and notes in English, and beside them as `remarks` for a page to word."""
    if not isinstance(body, dict):
        return body
    said = {key: body[key] for key in ("problems", "notes") if key in body}
    remarks = {key: each for key, each in said.items() if all(isinstance(one, Remark) for one in each)}
    return (
        body
        | {key: [*map(str, each)] for key, each in said.items()}
        | ({"remarks": remarks} if remarks else {})
    )


def bearer(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def pieces(request: Request, most: int, what: str) -> AsyncIterator[bytes]:
    """The body as it comes. One that declares itself too large is refused here, before any of it is read."""
    too_large = Refused(
        "too_large", f"{what}: is larger than {most / 1e6:g} MB, which is the limit.", limit=most
    )
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise too_large

    async def read() -> AsyncIterator[bytes]:
        loop, stream, size = asyncio.get_running_loop(), request.stream(), 0
        start = loop.time()
        while True:
            due = min(loop.time() + _PAUSE_SECONDS, start + 60 + size / _SLOWEST_BYTES_A_SECOND)
            try:
                async with asyncio.timeout_at(due):
                    piece = await anext(stream, None)
            except (TimeoutError, ClientDisconnect):
                raise Refused("too_slow", f"{what}: stopped arriving. Send it again.") from None
            if piece is None:
                return
            if (size := size + len(piece)) > most:
                raise too_large
            yield piece

    return read()


async def parsed(
    request: Request, shape: type[T], most: int = limits.REQUEST_BYTES, what: str = "The request"
) -> T:
    """The body is held in memory for as long as it takes to come, so check the key and the rate first."""
    body = b"".join([piece async for piece in pieces(request, most, what)])
    try:
        return msgspec.json.decode(body or b"{}", type=shape)
    except (ValueError, RecursionError) as error:
        raise Refused("bad_request", printable(f"The request cannot be read: {error}"[:300])) from None
