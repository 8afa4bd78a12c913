"""Responses that are the same for everyone, kept as the bytes that go on the wire.

A route makes one and keeps it here. Until it expires, the transport answers that path without FastAPI.
"""

import asyncio
import math
from collections import OrderedDict
from typing import NamedTuple

from fastapi import Request, Response

from iconix_gateway.http.compression import takes_gzip

_MOST_BYTES = 48_000_000

# A path, and whether the client takes gzip.
_Key = tuple[bytes, bool]


class Prepared(NamedTuple):
    """`unchanged` is the whole answer to a client that has the ETag `tag`."""

    head: bytes
    body: bytes
    tag: bytes | None
    unchanged: bytes

    @classmethod
    def of(cls, response: Response) -> "Prepared":
        lines = b"".join(b"%b: %b\r\n" % header for header in response.raw_headers) + b"\r\n"
        tag = dict(response.raw_headers).get(b"etag")
        return cls(
            b"HTTP/1.1 200 OK\r\n" + lines,
            bytes(response.body),
            tag and tag.removeprefix(b"W/"),
            b"HTTP/1.1 304 Not Modified\r\n" + lines,
        )

    @property
    def size(self) -> int:
        return len(self.head) + len(self.body) + len(self.unchanged)


class PreparedResponses:
    """The least recently used makes room."""

    def __init__(self) -> None:
        self._kept: OrderedDict[_Key, Prepared] = OrderedDict()
        self._bytes = 0

    def keep(self, request: Request, response: Response, seconds: float = math.inf) -> Response:
        """The response must depend on nothing but the path and `Accept-Encoding`."""
        key = request.scope["raw_path"], takes_gzip(request.headers.get("accept-encoding"))
        if response.status_code == 200 and key not in self._kept:
            self._kept[key] = Prepared.of(response)
            self._bytes += self._kept[key].size
            if seconds < math.inf:
                asyncio.get_running_loop().call_later(seconds, self._drop, key)
            while self._bytes > _MOST_BYTES:
                self._drop(next(iter(self._kept)))
        return response

    def find(self, path: bytes, headers: dict[bytes, bytes]) -> tuple[bytes, ...] | None:
        """What to write, if the answer to this GET is ready."""
        key = path, takes_gzip(headers.get(b"accept-encoding", b"").decode("latin-1"))
        found = self._kept.get(key)
        if found is None:
            return None
        self._kept.move_to_end(key)
        if found.tag and found.tag in headers.get(b"if-none-match", b""):
            return (found.unchanged,)
        return found.head, found.body

    def _drop(self, key: _Key) -> None:
        if dropped := self._kept.pop(key, None):
            self._bytes -= dropped.size
