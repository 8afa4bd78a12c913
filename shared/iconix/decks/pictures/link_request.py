"""What a gateway tells the program that draws a link's preview. Importing this loads no decoder."""

import msgspec

from iconix.decks.model.edition import Crop

WIDTH, HEIGHT = 1200, 630
CARDS = 5


class Face(msgspec.Struct):
    """`body` is a WebP or a gzipped SVG, or empty for a card that is set in type."""

    name: str
    body: bytes = b""
    is_svg: bool = False
    crop: Crop | None = None


class Request(msgspec.Struct):
    faces: list[Face]
    font: bytes
