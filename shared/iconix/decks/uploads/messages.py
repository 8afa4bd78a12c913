"""What a gateway asks to have decoded, and what comes back."""

from typing import Literal

import msgspec

from iconix.decks.model.content import Content
from iconix.decks.model.remarks import Remark
from iconix.decks.tables.shapes import Choices, Table

# `deck` is a zip that must be a whole deck, and `cards` a zip from which to take whatever can be read.
Kind = Literal["picture", "list", "deck", "cards"]


class Ticket(msgspec.Struct, frozen=True):
    """One attempt at one upload. `name` is how problems refer to the file, and `choices` are for a list."""

    id: str
    kind: Kind
    name: str | Remark
    size: int
    choices: Choices = Choices()


class Progress(msgspec.Struct, tag=True):
    """Pictures read so far. A caller repeats the last one to show that it is alive."""

    done: int = 0
    total: int = 0


class File(msgspec.Struct, tag=True):
    """A picture, ready to serve."""

    name: str
    body: bytes


class Result(msgspec.Struct, tag=True, kw_only=True):
    """The last message. `files` are those that a list names for its cards, and `folder` a zip's own name."""

    content: Content = Content()
    files: list[str] = []
    table: Table | None = None
    folder: str = ""
    problems: list[Remark] = []
    notes: list[Remark] = []


Message = Progress | File | Result
# A picture is at most 768 pixels square, or an SVG within its limit; a list, 1 MB.
LARGEST = 8_000_000

encode = msgspec.msgpack.encode
_DECODER = msgspec.msgpack.Decoder(Message)


def decode(data: bytes) -> Message:
    message: Message = _DECODER.decode(data)
    return message
