"""Serves the built client from memory: compressed once, cached by content, under a strict policy."""

import gzip
import hashlib
import re
from collections.abc import Awaitable, Callable, Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response

from iconix_gateway.http.compression import takes_gzip
from iconix_gateway.http.prepared import PreparedResponses

# Not `mimetypes`: it reads the system's tables, and some of them call JavaScript plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def policy(backend: str | None = None) -> str:
    """The page's content security policy. `backend` is the gateway's origin, for a page hosted elsewhere."""
    sockets = f"{backend} ws{backend.removeprefix('http')}" if backend else "'self'"
    return "; ".join(
        [
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "font-src 'self'",
            "manifest-src 'self'",
            f"img-src 'self' blob: data: {backend}" if backend else "img-src 'self' blob: data:",
            f"connect-src {sockets}",
            "base-uri 'none'",
            "form-action 'none'",
            # No string can become markup, so a name is only ever text.
            "require-trusted-types-for 'script'",
            # Its one policy gives the service worker's fixed address, and nothing else.
            "trusted-types service-worker",
        ]
    )


def client_files() -> dict[str, bytes]:
    """Every file of the built client, by its path from the page's folder."""
    built = _walk(files("iconix_gateway") / "static", "")
    return dict(sorted(each for each in built if not each[0].startswith("console/")))


def console_files() -> dict[str, bytes]:
    folder = files("iconix_gateway") / "static" / "console"
    return dict(_walk(folder, "")) if folder.is_dir() else {}


def display_font() -> bytes:
    assets = (files("iconix_gateway") / "static" / "assets").iterdir()
    return next(each for each in assets if each.name.startswith("lilita-one-latin-400")).read_bytes()


def media_type(path: str) -> str:
    return _TYPES[PurePosixPath(path).suffix]


@cache
def build() -> str:
    """Tells this client from other releases': the hash in its script's name, which covers all its code."""
    page = (files("iconix_gateway") / "static/index.html").read_text(encoding="utf-8")
    (digest,) = re.findall(r'type="module" src="[^"]+\.([\w-]+)\.js"', page)
    return str(digest)


def router(prepared: PreparedResponses) -> APIRouter:
    routes = APIRouter(include_in_schema=False)
    for path, body in client_files().items():
        endpoint = _endpoint(path, body, prepared)
        routes.add_route(f"/{path}", endpoint, methods=["GET"])
        if path == "index.html":
            routes.add_route("/", endpoint, methods=["GET"])
    return routes


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif PurePosixPath(entry.name).suffix in _TYPES:
            yield prefix + entry.name, entry.read_bytes()


def _endpoint(
    path: str, body: bytes, prepared: PreparedResponses
) -> Callable[[Request], Awaitable[Response]]:
    packed = gzip.compress(body, mtime=0)
    worth_packing = len(packed) < 0.9 * len(body)
    tag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
    headers = {
        # The names under assets/ hold a hash of the content; the page that points at them is always checked.
        "Cache-Control": "public, max-age=31536000, immutable" if path.startswith("assets/") else "no-cache",
        "ETag": f"W/{tag}",
        "Vary": "Accept-Encoding",
        "Content-Security-Policy": f"{policy()}; frame-ancestors 'self'",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    media_type = _TYPES[PurePosixPath(path).suffix]

    async def endpoint(request: Request) -> Response:
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if worth_packing and takes_gzip(request.headers.get("accept-encoding")):
            return prepared.keep(
                request, Response(packed, 200, {**headers, "Content-Encoding": "gzip"}, media_type)
            )
        return prepared.keep(request, Response(body, 200, headers, media_type))

    return endpoint
