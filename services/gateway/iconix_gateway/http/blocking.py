"""A blocked address may still read, and delete what is its own. It can add and change nothing."""

from collections.abc import Callable

from starlette.types import ASGIApp, Receive, Scope, Send

from iconix.decks.studio.refusals import Refused
from iconix.settings import Settings
from iconix_gateway.http import client_info
from iconix_gateway.http.api.routing import refusal


class Blocking:
    """Middleware. The console is left open, so that an operator can lift a block of their own address."""

    def __init__(self, app: ASGIApp, settings: Settings, blocks: Callable[[str], bool]) -> None:
        self._app, self._settings, self._blocks = app, settings, blocks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        adds = scope.get("method") in ("POST", "PUT", "PATCH") and not scope["path"].startswith("/admin/")
        if adds and self._blocks(client_info.address(self._settings, scope)):
            app = refusal(Refused("blocked", "This server's operator has blocked your network for a while."))
            app.headers["Access-Control-Allow-Origin"] = "*"
        await app(scope, receive, send)
