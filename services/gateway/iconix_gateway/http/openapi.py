"""The HTTP API's OpenAPI document. The page's types are generated from it."""

from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from iconix import web
from iconix_gateway.http import deck_routes, logo_routes
from iconix_gateway.http.api import schemas
from iconix_gateway.http.studio import routes as studio_routes

router = APIRouter()


@cache
def document() -> dict[str, Any]:
    app = web.application(deck_routes.ROUTER, *studio_routes.ROUTERS, *logo_routes.ROUTERS)
    app.title, app.version = "Iconix Bingo", version("iconix-bingo")
    return schemas.completed(app.openapi())


@router.get("/openapi.json")
async def openapi() -> JSONResponse:
    return JSONResponse(document(), headers={"Access-Control-Allow-Origin": "*"})
