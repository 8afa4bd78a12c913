"""Decks over HTTP. Any page may read them: the client also runs on other sites, such as itch.io."""

import asyncio
import gzip
from collections.abc import Awaitable
from functools import lru_cache
from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response

from iconix.decks.model.edition import PICTURES_PATH, Manifest, Picture, Summary
from iconix.decks.picture_set import catalogue
from iconix.errors import Unavailable
from iconix.store.decks.library import DeckLibrary
from iconix_gateway.http.api import schemas
from iconix_gateway.http.api.dependencies import serving, the
from iconix_gateway.http.compression import takes_gzip

_FOR_GOOD = "public, max-age=31536000, immutable"
_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "X-Content-Type-Options": "nosniff",
    # An SVG is cleaned when it is added. This holds even if something slipped through: opened by its own
    # URL, it has no origin, runs nothing and loads nothing.
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    "Vary": "Accept-Encoding",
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


async def picture_response(request: Request, finding: Awaitable[Picture | None]) -> Response:
    try:
        found = await finding
    except Unavailable:
        return _refusal(503, "The picture cannot be read just now.")
    if found is None:
        return _refusal(404, "There is no such picture.")
    gzipped = found.gzipped and _takes_gzip(request)
    # A stranger's SVG may be large once unpacked.
    body = await asyncio.to_thread(lambda: found.data) if found.gzipped and not gzipped else found.body
    return _found(body, found.media_type, _FOR_GOOD, gzipped=gzipped)


class Index(msgspec.Struct):
    """The built-in and added decks. `complete` is false while Redis is away."""

    decks: list[Summary]
    complete: bool


ROUTER = APIRouter(prefix="/decks")
Library = Annotated[DeckLibrary, the(DeckLibrary)]


def router(library: DeckLibrary) -> APIRouter:
    return serving(ROUTER, given=[library])


@ROUTER.head("/index.json", include_in_schema=False)
@ROUTER.get("/index.json", responses={200: {"content": schemas.as_json(Index)}})
async def index(request: Request, library: Library) -> Response:
    try:
        added, complete = await library.added(), True
    except Unavailable:
        added, complete = [], False
    return _json(request, msgspec.json.encode(Index(library.built_in() + added, complete)), "no-cache")


@ROUTER.head("/pictures/{name}", include_in_schema=False)
@ROUTER.get("/pictures/{name}", response_class=Response)
async def picture(request: Request, library: Library, name: str) -> Response:
    shared = catalogue.has(PICTURES_PATH + name)
    finding = asyncio.to_thread(catalogue.picture, PICTURES_PATH + name) if shared else library.picture(name)
    return await picture_response(request, finding)


@ROUTER.head("/{deck}/pictures/{name}", include_in_schema=False)
@ROUTER.get("/{deck}/pictures/{name}", response_class=Response)
async def studio_picture(request: Request, library: Library, deck: str, name: str) -> Response:
    return await picture_response(request, library.studio_picture(deck, name))


@ROUTER.head("/{version}/deck.json", include_in_schema=False)
@ROUTER.get("/{version}/deck.json", responses={200: {"content": schemas.as_json(Manifest)}})
async def edition(request: Request, library: Library, version: str) -> Response:
    """With a deck's id in place of a version, the edition that a room would get now."""
    try:
        body, exact = await library.manifest(version) or (await library.current_manifest(version), False)
    except Unavailable:
        return _refusal(503, "The deck cannot be read just now.")
    if body is None:
        return _refusal(404, "There is no such deck.")
    return _json(request, body, _FOR_GOOD if exact else "no-store")
