"""Where the bots go: a gateway's address, and perhaps a room."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlsplit

from websockets.uri import WebSocketURI, parse_uri

from iconix.errors import StartupError
from iconix.origins import origin_of


@dataclass(frozen=True)
class Target:
    address: str
    socket: WebSocketURI
    code: str | None
    # The local address to come from, where it matters.
    source: str | None = None
    # The page's origin, for a client that is to pass for a browser.
    origin: str | None = None

    def with_query(self, parameter: str) -> "Target":
        return replace(self, socket=replace(self.socket, query=f"{self.socket.query}&{parameter}"))


def parse_target(url: str) -> Target:
    """Takes the game's address or an invite link. Without a scheme it means http://."""
    url = url.strip()
    if "://" not in url:
        url = f"http://{url}"
    origin = origin_of(url)
    if origin is None:
        raise StartupError("URL must be the game's address or an invite link, such as http://localhost:3000.")
    parts = urlsplit(url)
    codes = parse_qs(parts.fragment).get("code") or parse_qs(parts.query).get("code")
    address = origin + parts.path.removesuffix("index.html").rstrip("/")
    socket = parse_uri(f"ws{address.removeprefix('http')}/socket.io/?EIO=4&transport=websocket")
    return Target(address, socket, codes[0] if codes else None)
