"""Where a request comes from: its address, its origin, and the page that its invites point at."""

import ipaddress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.types import Scope

from iconix.origins import ITCH_ORIGINS, origin_of
from iconix.settings import Settings

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


class Client(NamedTuple):
    """`address` is what limits are counted by. `page` is the public one, or this gateway's as reached."""

    address: str
    page: str


def header(scope: Scope, name: bytes) -> str | None:
    values = [value for key, value in scope["headers"] if key.lower() == name]
    return b",".join(values).decode("latin-1") if values else None


@lru_cache(maxsize=1024)
def _parse(text: str) -> Address | None:
    """Proxies may add a port, and brackets."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_proxy(settings: Settings, address: Address | None, hop: int) -> bool:
    networks = settings.trusted_proxies
    return hop < settings.proxy_hops or bool(networks and address and any(address in n for n in networks))


def _nearest(scope: Scope) -> Address | None:
    return _parse(scope["client"][0]) if scope.get("client") else None


def address(settings: Settings, scope: Scope) -> str:
    return _counted_as(sender(settings, scope))


def typed_address(text: str) -> str | None:
    parsed = _parse(text[:64])
    return _counted_as(parsed) if parsed else None


def sender(settings: Settings, scope: Scope) -> Address | None:
    """Walk back through the proxies. Whatever stands left of the first stranger, the stranger wrote."""
    found = _nearest(scope)
    for hop, claimed in enumerate(reversed((header(scope, b"x-forwarded-for") or "").split(","))):
        if not _is_proxy(settings, found, hop) or (earlier := _parse(claimed[:64])) is None:
            break
        found = earlier
    return found


def direct_address(settings: Settings, peer: tuple[str, int] | None) -> str | None:
    """The address of a socket that has sent no request yet, or None if it is a proxy's."""
    sender = _parse(peer[0]) if peer else None
    return None if sender is None or _is_proxy(settings, sender, 0) else _counted_as(sender)


@lru_cache(maxsize=1024)
def _counted_as(address: Address | None) -> str:
    # One home or phone has a whole /64.
    return address.packed[:8].hex() if isinstance(address, ipaddress.IPv6Address) else str(address)


def _forwarded(settings: Settings, scope: Scope, name: bytes) -> str | None:
    value = header(scope, name) if _is_proxy(settings, _nearest(scope), 0) else None
    return value and value.partition(",")[0].strip()


def host(settings: Settings, scope: Scope) -> str | None:
    return _forwarded(settings, scope, b"x-forwarded-host") or header(scope, b"host")


def _own_origin(settings: Settings, scope: Scope, scheme: str) -> str | None:
    name = host(settings, scope)
    return _origin_of(f"{scheme}://{name}") if name else None


_origin_of = lru_cache(maxsize=64)(origin_of)


def may_connect(settings: Settings, origin: str | None, scope: Scope) -> bool:
    if origin is None:
        return False
    return origin in settings.allowed_origins or origin in ITCH_ORIGINS or is_own(settings, origin, scope)


def is_own(settings: Settings, origin: str, scope: Scope) -> bool:
    # In either scheme: whether TLS ended at a proxy is not always known here.
    own = _own_origin(settings, scope, "https" if origin.startswith("https:") else "http")
    return origin in (own, settings.public_url and _origin_of(settings.public_url))


def describe(settings: Settings, scope: Scope) -> Client:
    scheme = _forwarded(settings, scope, b"x-forwarded-proto") or scope["scheme"]
    secure = _own_origin(settings, scope, "https")
    if scheme in ("https", "wss") or (secure and header(scope, b"origin") == secure):
        origin = secure
    else:
        origin = _own_origin(settings, scope, "http")
    return Client(address(settings, scope), settings.public_url or f"{origin or ''}/")


def invite(settings: Settings, client: Client, wanted: str | None, code: str) -> str:
    """Never into itch.io's frame, which gets no hash."""
    origin = origin_of(wanted) if wanted else None
    # Only the page knows the path under which a proxy serves it.
    own = not settings.public_url and origin == _origin_of(client.page)
    if (
        wanted
        and origin
        and (own or origin in settings.allowed_origins)
        and not origin.endswith(".itch.zone")
    ):
        parts = urlsplit(wanted)
        base = f"{origin}{parts.path or '/'}" + (f"?{parts.query}" if parts.query else "")
    else:
        base = client.page
    return f"{base}#code={code}"
