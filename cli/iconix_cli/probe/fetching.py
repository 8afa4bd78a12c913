"""HTTP as a browser speaks it: with redirects, cookies and gzip, and refusing a file of the wrong type."""

import asyncio
import gzip
import urllib.error
import urllib.request
import zlib
from http.client import HTTPException
from typing import NamedTuple

from iconix.origins import origin_of

_MOST_BYTES = 10_000_000
_QUOTED = 120


class Failure(Exception):
    """Its text says what a browser would have met."""


class Fetched(NamedTuple):
    """`url` is where any redirects led."""

    url: str
    body: bytes


class Fetcher:
    """`origin` is the page's, once it is loaded."""

    def __init__(self) -> None:
        self.origin: str | None = None
        # The WebSocket goes direct, so these must too.
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )

    async def fetch(self, url: str, kind: str, body: bytes | None = None, seconds: float = 10) -> Fetched:
        """`kind` is a word that the answer's Content-Type must have. With a `body` it is a POST."""
        return await asyncio.to_thread(self._fetch, url, kind, body, seconds)

    def _fetch(self, url: str, kind: str, body: bytes | None, seconds: float) -> Fetched:
        if self.origin and origin_of(url) != self.origin:
            raise Failure(f"The page asks for {url[:_QUOTED]}, which its own policy forbids.")
        headers = {"Accept-Encoding": "gzip", "User-Agent": "iconix-probe"}
        headers |= {"Origin": self.origin} if self.origin else {}
        headers |= {"Content-Type": "text/plain;charset=UTF-8"} if body else {}
        name = url.partition("?")[0][:_QUOTED]
        try:
            with self._opener.open(urllib.request.Request(url, body, headers), timeout=seconds) as reply:
                if kind not in (found := reply.headers.get_content_type()):
                    raise Failure(f"{name} is {found}, which is not what the game sends there.")
                packed = reply.headers.get("Content-Encoding") == "gzip"
                return Fetched(
                    reply.url, (gzip.GzipFile(fileobj=reply) if packed else reply).read(_MOST_BYTES)
                )
        except urllib.error.HTTPError as error:
            with error:
                raise Failure(f"{name} answers HTTP {error.code}.") from None
        except (OSError, HTTPException, EOFError, ValueError, zlib.error) as error:
            raise Failure(f"{name} does not answer: {getattr(error, 'reason', error)}.") from None
