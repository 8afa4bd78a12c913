"""The console's page and API put together. With no token set, neither is there."""

from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import JSONResponse, RedirectResponse

from iconix import web
from iconix.settings import Settings
from iconix_gateway.http import site
from iconix_gateway.http.api import schemas
from iconix_gateway.http.api.dependencies import serving
from iconix_gateway.http.console import backup_routes, deck_routes, people_routes
from iconix_gateway.http.console.access import ALLOWED_NETWORK, console_router

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": f"{site.policy()}; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_described = console_router()
_API = [people_routes.router, deck_routes.router, backup_routes.router]


def router(settings: Settings, *given: object) -> APIRouter:
    if not settings.admin_token:
        return APIRouter()
    return serving(_page(), _described, *_API, given=[settings, *given])


@cache
def document() -> dict[str, Any]:
    app = web.application(*_API)
    app.title, app.version = "Iconix Bingo's console", version("iconix-bingo")
    return schemas.completed(app.openapi())


@_described.get("/openapi.json")
async def openapi() -> Response:
    return JSONResponse(document())


def _page() -> APIRouter:
    """The page is at `/admin`, with no slash, and names its files and the gateway's from there."""
    routes, built = APIRouter(dependencies=[ALLOWED_NETWORK], include_in_schema=False), site.console_files()

    def file(path: str) -> Response:
        if path not in built:
            raise HTTPException(404)
        return Response(built[path], headers=_HEADERS, media_type=site.media_type(path))

    @routes.get("/admin")
    async def page() -> Response:
        return file("index.html")

    @routes.get("/admin/")
    async def without_slash() -> Response:
        return RedirectResponse("../admin")

    @routes.get("/admin/assets/{name}")
    async def asset(name: str) -> Response:
        return file(f"admin/assets/{name}")

    return routes
