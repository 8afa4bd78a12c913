"""Decks over HTTP. Any page may read them: the client also runs on other sites, such as itch.io."""

import asyncio
import gzip
import math
import re
from collections.abc import AsyncIterator, Awaitable
from functools import lru_cache
from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from iconix.decks.model.edition import PICTURES_PATH, Manifest, Picture, Summary
from iconix.decks.picture_set import catalogue
from iconix.decks.reading import shipped
from iconix.errors import Unavailable
from iconix.store.decks.library import DeckLibrary
from iconix_gateway.http.api import schemas
from iconix_gateway.http.api.dependencies import serving, the
from iconix_gateway.http.bundles import KEPT_SECONDS, Bundles, find_picture
from iconix_gateway.http.compression import takes_gzip
from iconix_gateway.http.prepared import PreparedResponses

_FOR_GOOD = "public, max-age=31536000, immutable"
# What people upload can be erased, and must then leave browsers and shared caches too.
_UPLOADED = "public, max-age=300"
_BUNDLE = re.compile(r"(small|large)(?:-([0-9a-f]{1,64}))?")
_BYTES = "application/octet-stream"
_PIECE_BYTES = 64_000
_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "X-Content-Type-Options": "nosniff",
    # An SVG is cleaned when it is added. This holds even if something slipped through: opened by its own
    # URL, it has no origin, runs nothing and loads nothing.
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    "Vary": "Accept-Encoding",
    # A search engine is to find a shelf deck by its page, and an unlisted one not at all.
    "X-Robots-Tag": "noindex",
}


def _takes_gzip(request: Request) -> bool:
    return takes_gzip(request.headers.get("accept-encoding"))


def _found(body: bytes, media_type: str, caching: str, *, gzipped: bool) -> Response:
    headers = _HEADERS | {"Cache-Control": caching} | ({"Content-Encoding": "gzip"} if gzipped else {})
    return Response(body, media_type=media_type, headers=headers)


@lru_cache(maxsize=16)
def _compressed(body: bytes) -> bytes:
    """A whole room asks for the same deck."""
    return gzip.compress(body, 4)


def _json(request: Request, body: bytes, caching: str) -> Response:
    gzipped = _takes_gzip(request)
    return _found(_compressed(body) if gzipped else body, "application/json", caching, gzipped=gzipped)


def _refusal(status: int, text: str) -> Response:
    headers = _HEADERS | {"Cache-Control": "no-store"} | ({"Retry-After": "2"} if status == 503 else {})
    return Response(text, status, headers, "text/plain")


async def picture_response(
    request: Request, finding: Awaitable[Picture | None], caching: str = _UPLOADED
) -> Response:
    try:
        found = await finding
    except Unavailable:
        return _refusal(503, "The picture cannot be read just now.")
    if found is None:
        return _refusal(404, "There is no such picture.")
    gzipped = found.gzipped and _takes_gzip(request)
    # A stranger's SVG may be large once unpacked.
    body = await asyncio.to_thread(lambda: found.data) if found.gzipped and not gzipped else found.body
    return _found(body, found.media_type, caching, gzipped=gzipped)


class Index(msgspec.Struct):
    """The built-in and added decks. `complete` is false while Redis is away."""

    decks: list[Summary]
    complete: bool


ROUTER = APIRouter(prefix="/decks")
Library = Annotated[DeckLibrary, the(DeckLibrary)]
Kept = Annotated[PreparedResponses, the(PreparedResponses)]
Bundler = Annotated[Bundles, the(Bundles)]


def router(library: DeckLibrary, prepared: PreparedResponses | None = None) -> APIRouter:
    return serving(ROUTER, given=[library, Bundles(library), prepared or PreparedResponses()])


def _caching(version: str) -> str:
    return _FOR_GOOD if shipped.id_in(version) else _UPLOADED


def _keep(kept: PreparedResponses, request: Request, response: Response) -> Response:
    for_good = response.headers["Cache-Control"] == _FOR_GOOD
    return kept.keep(request, response, math.inf if for_good else KEPT_SECONDS)


@ROUTER.head("/index.json", include_in_schema=False)
@ROUTER.get("/index.json", responses={200: {"content": schemas.as_json(Index)}})
async def index(request: Request, library: Library) -> Response:
    return _json(request, msgspec.json.encode(Index(*await library.shelf())), "no-cache")


@ROUTER.head("/pictures/{name}", include_in_schema=False)
@ROUTER.get("/pictures/{name}", response_class=Response)
async def picture(request: Request, library: Library, kept: Kept, name: str) -> Response:
    path = PICTURES_PATH + name
    ours = catalogue.has(path) or name in shipped.picture_owners()
    found = await picture_response(request, find_picture(library, path), _FOR_GOOD if ours else _UPLOADED)
    return _keep(kept, request, found)


@ROUTER.head("/{deck}/pictures/{name}", include_in_schema=False)
@ROUTER.get("/{deck}/pictures/{name}", response_class=Response)
async def studio_picture(request: Request, library: Library, kept: Kept, deck: str, name: str) -> Response:
    return _keep(kept, request, await picture_response(request, library.studio_picture(deck, name)))


@ROUTER.head("/{version}/deck.json", include_in_schema=False)
@ROUTER.get("/{version}/deck.json", responses={200: {"content": schemas.as_json(Manifest)}})
async def edition(request: Request, library: Library, kept: Kept, version: str) -> Response:
    """With a deck's id in place of a version, the edition that a room would get now."""
    try:
        body, exact = await library.manifest(version) or (await library.current_manifest(version), False)
    except Unavailable:
        return _refusal(503, "The deck cannot be read just now.")
    if body is None:
        return _refusal(404, "There is no such deck.")
    if not exact:
        return _json(request, body, "no-store")
    return _keep(kept, request, _json(request, body, _caching(version)))


@ROUTER.get("/{version}/pictures-{name}.bin", response_class=Response)
async def bundle(request: Request, bundles: Bundler, kept: Kept, version: str, name: str) -> Response:
    """An edition's pictures. `name` is `small` or `large`, and for only some, a dash and a hex mask."""
    named = _BUNDLE.fullmatch(name)
    try:
        parts = await bundles.parts(version, "small" if named[1] == "small" else "large") if named else None
    except Unavailable:
        return _refusal(503, "The pictures cannot be read just now.")
    if named is None or parts is None:
        return _refusal(404, "There is no such deck.")
    if not named[2]:
        return _keep(
            kept, request, _found(b"".join(parts.values()), _BYTES, _caching(version), gzipped=False)
        )
    chosen = [part for place, part in parts.items() if int(named[2], 16) >> place & 1]
    headers = _HEADERS | {"Cache-Control": _caching(version), "Content-Length": str(sum(map(len, chosen)))}
    return StreamingResponse(_in_pieces(chosen), headers=headers, media_type=_BYTES)


async def _in_pieces(parts: list[bytes]) -> AsyncIterator[bytes]:
    """So that a slow reader holds little memory of its own."""
    piece = b""
    for part in parts:
        piece += part
        if len(piece) >= _PIECE_BYTES:
            yield piece
            piece = b""
    yield piece
