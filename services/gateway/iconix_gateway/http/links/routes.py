"""`/d/{id}`, its picture, and what tells search engines of the shelf."""

from typing import Annotated
from urllib.parse import urljoin, urlsplit

from fastapi import APIRouter, Depends, Request, Response

from iconix.decks.model.edition import Manifest
from iconix.decks.studio.refusals import Refused
from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix.store.decks.library import DeckLibrary
from iconix_gateway.http import client_info
from iconix_gateway.http.api.dependencies import serving, the
from iconix_gateway.http.links import pages
from iconix_gateway.http.links.previews import Previews

_ROUTER = APIRouter(include_in_schema=False)
_READ = ["GET", "HEAD"]
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": pages.POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_UNINDEXED = {"X-Robots-Tag": "noindex"}


def router(settings: Settings, library: DeckLibrary) -> APIRouter:
    return serving(_ROUTER, given=[settings, library, Previews(library)])


async def _base(request: Request, settings: Annotated[Settings, the(Settings)]) -> str:
    return urljoin(client_info.describe(settings, request.scope).page, ".")


async def _language(lang: str = "") -> str:
    return lang if lang in pages.LANGUAGES else "en"


Library = Annotated[DeckLibrary, the(DeckLibrary)]
Base = Annotated[str, Depends(_base)]
Language = Annotated[str, Depends(_language)]


def _headers(deck: Manifest | None) -> dict[str, str]:
    return _HEADERS if deck and not deck.unlisted else _HEADERS | _UNINDEXED


def _try_again() -> Response:
    text = "That cannot be had just now. Try again in a moment."
    return Response(text, 503, _HEADERS | {"Retry-After": "5"}, "text/plain")


@_ROUTER.api_route("/d/open.js", methods=_READ)
async def script() -> Response:
    return Response(pages.SCRIPT, 200, _HEADERS | {"Cache-Control": "max-age=86400"}, "text/javascript")


@_ROUTER.api_route("/d/{version}.jpg", methods=_READ)
async def preview(
    library: Library, previews: Annotated[Previews, the(Previews)], language: Language, version: str
) -> Response:
    """The deck is looked up each time, so the picture goes when the deck does."""
    try:
        if (deck := await library.edition(version)) is None:
            return Response("There is no such deck.", 404, _headers(None), "text/plain")
        jpeg = await previews.of(deck, language)
    except (Refused, Unavailable):
        return _try_again()
    return Response(jpeg, 200, _headers(deck) | {"Cache-Control": "public, max-age=300"}, "image/jpeg")


@_ROUTER.api_route("/d/{deck_id}", methods=_READ)
async def link_page(library: Library, base: Base, language: Language, deck_id: str) -> Response:
    try:
        deck = await library.edition(deck_id)
    except Unavailable:
        return _try_again()
    page = pages.deck_page(deck, base, language) if deck else pages.missing(language)
    return Response(page, 200 if deck else 404, _headers(deck), "text/html")


@_ROUTER.api_route("/robots.txt", methods=_READ)
async def robots(base: Base) -> Response:
    """Unlisted decks are not barred here: a crawler must read a page to learn that it is not to index it."""
    text = f"User-agent: *\nDisallow: {urlsplit(base).path}d/open.js\n\nSitemap: {base}sitemap.xml\n"
    return Response(text, 200, _HEADERS, "text/plain")


@_ROUTER.api_route("/sitemap.xml", methods=_READ)
async def sitemap(library: Library, base: Base) -> Response:
    decks, complete = await library.shelf()
    return (
        Response(pages.sitemap(decks, base), 200, _HEADERS, "application/xml") if complete else _try_again()
    )
