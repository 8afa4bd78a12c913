"""One HTTP request to `/socket.io/`, whichever way it came: tuned, through ASGI, or from another gateway."""

from collections.abc import Callable
from typing import ClassVar, Protocol

import msgspec
from starlette.types import Scope

PATHS = (b"/socket.io/", b"/socket.io")

Headers = list[tuple[bytes, bytes]]

_TEXT = (b"content-type", b"text/plain; charset=UTF-8")


class Answer(msgspec.Struct, frozen=True, gc=False):
    status: int
    headers: Headers
    body: bytes


def text(status: int, body: bytes, *headers: tuple[bytes, bytes]) -> Answer:
    return Answer(status, [_TEXT, *headers], body)


def busy(retry_after: int) -> Answer:
    return text(
        503,
        b"The game is very busy. Try again in a moment.",
        (b"retry-after", b"%d" % retry_after),
        (b"access-control-expose-headers", b"retry-after"),
        (b"connection", b"close"),
    )


OK = text(200, b"ok")
GONE = text(400, b"This connection is gone. Open a new one.")

Respond = Callable[[Answer], None]


class Reader(Protocol):
    """What a WebSocket reports to."""

    def take(self, packet: bytes, websocket: "WebSocket") -> None: ...
    def count_noise(self) -> None: ...
    def fall_behind(self) -> None: ...
    def lose(self, websocket: "WebSocket") -> None: ...


class WebSocket(Protocol):
    takes_joined_frames: ClassVar[bool]

    @property
    def write(self) -> Callable[[bytes], None]:
        """Takes whole frames, and never waits."""

    def finish(self) -> None:
        """Close once what was written has gone out, or soon in any case."""


class Exchange(Protocol):
    """`body` is None if it was too large. `on_hang_up` is called if the client leaves with no answer."""

    scope: Scope
    body: bytes | None
    gone: bool
    on_hang_up: Callable[[], None] | None

    @property
    def wants_websocket(self) -> bool: ...
    def respond(self, answer: Answer) -> None: ...
    def accept_websocket(self, reader: Reader, first_frame: bytes = b"") -> WebSocket: ...
