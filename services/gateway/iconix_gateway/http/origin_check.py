"""Refusing pages on other sites, and telling the operator, since a proxy can make our own look like one."""

import logging

from starlette.types import Scope

from iconix.logs import Throttle
from iconix.settings import Settings
from iconix_gateway.http import client_info

log = logging.getLogger(__name__)

_LOG_SECONDS = 10
_QUOTED = 200
_ADVICE = "If this is the game's own page, have the proxy keep Host, or set ICONIX_PUBLIC_URL."


class OriginCheck:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._log_throttle = Throttle(_LOG_SECONDS)

    def allows(self, scope: Scope) -> bool:
        """A request with no Origin is not a page's, or is the gateway's own page's."""
        origin = client_info.header(scope, b"origin")
        if not origin or client_info.may_connect(self._settings, origin, scope):
            return True
        if self._log_throttle.allows():
            host = client_info.host(self._settings, scope) or ""
            log.warning(
                "origin_refused",
                extra={"origin": origin[:_QUOTED], "host": host[:_QUOTED], "advice": _ADVICE},
            )
        return False
