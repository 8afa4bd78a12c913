"""A request's body, read within limits on its size and pace.

FastAPI's own body parameters are read whole before any dependency runs, so a stranger could send any amount.
"""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, Generic, TypeVar

import msgspec
from fastapi import Depends, Request
from starlette.requests import ClientDisconnect

from iconix.decks.model import limits
from iconix.decks.model.remarks import printable
from iconix.decks.studio.refusals import Refused
from iconix_gateway.http.api import schemas

T = TypeVar("T")

# A body may pause for so long, and after its first minute must keep up with a very slow line.
_PAUSE_SECONDS = 30
_SLOWEST_BYTES_A_SECOND = 10_000


def pieces(request: Request, most: int, what: str) -> AsyncIterator[bytes]:
    """The body as it comes. One that declares itself too large is refused here, before any of it is read."""
    too_large = Refused(
        "too_large", f"{what}: is larger than {most / 1e6:g} MB, which is the limit.", limit=most
    )
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise too_large

    async def read() -> AsyncIterator[bytes]:
        loop, stream, size = asyncio.get_running_loop(), request.stream(), 0
        start = loop.time()
        while True:
            due = min(loop.time() + _PAUSE_SECONDS, start + 60 + size / _SLOWEST_BYTES_A_SECOND)
            try:
                async with asyncio.timeout_at(due):
                    piece = await anext(stream, None)
            except (TimeoutError, ClientDisconnect):
                raise Refused("too_slow", f"{what}: stopped arriving. Send it again.") from None
            if piece is None:
                return
            if (size := size + len(piece)) > most:
                raise too_large
            yield piece

    return read()


class JsonBody(Generic[T]):
    def __init__(self, model: type[T], most: int, what: str) -> None:
        self._model, self._most, self._what = model, most, what
        self.openapi_content = schemas.as_json(model)

    async def __call__(self, request: Request) -> T:
        body = b"".join([piece async for piece in pieces(request, self._most, self._what)])
        try:
            return msgspec.json.decode(body or b"{}", type=self._model)
        except (ValueError, RecursionError) as error:
            raise Refused("bad_request", printable(f"The request cannot be read: {error}"[:300])) from None


def json_body(model: type, most: int = limits.REQUEST_BYTES, what: str = "The request") -> Any:
    return Depends(JsonBody(model, most, what))
