"""What a request to `/socket.io/` is answered, on this gateway or through another."""

from collections.abc import Callable
from functools import cache

import msgspec
from uvicorn.protocols.http.httptools_impl import STATUS_LINE

Headers = list[tuple[bytes, bytes]]

# How long to stay away from a gateway that has no socket to spare.
NO_SOCKET_SECONDS = 5
CLOSING = (b"connection", b"close")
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
        CLOSING,
    )


def serialize(answer: Answer) -> bytes:
    lines = [b"%b: %b\r\n" % header for header in answer.headers]
    length = b"" if answer.status == 204 else b"content-length: %d\r\n" % len(answer.body)
    return b"".join([STATUS_LINE[answer.status], *lines, length, b"\r\n", answer.body])


@cache
def refusal(retry_after: int) -> bytes:
    """For a request that has not been read. Any page may learn that the gateway is busy."""
    answer = busy(retry_after)
    headers = [*answer.headers, (b"access-control-allow-origin", b"*"), (b"cache-control", b"no-store")]
    return serialize(Answer(answer.status, headers, answer.body))


OK = text(200, b"ok")
GONE = text(400, b"This connection is gone. Open a new one.")

Respond = Callable[[Answer], None]
