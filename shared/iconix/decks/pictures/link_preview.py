"""The picture that a chat shows for a deck's link: five of its cards, fanned out.

Run as a program, so that a gateway decodes nothing itself. It reads a `Request` in MessagePack, and writes a
JPEG, since chats show neither SVG nor, in every case, WebP.
"""

import contextlib
import gzip
import io
import os
import re
import sys
import textwrap

import msgspec
import resvg_py
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from iconix.decks.model.edition import Crop
from iconix.decks.pictures.confinement import confine
from iconix.decks.pictures.link_request import HEIGHT, WIDTH, Face, Request

_MEMORY_BYTES, _CPU_SECONDS = 250_000_000, 8
_NIGHT, _GLOW, _PAPER, _INK, _GOLD = "#140f3c", "#5a2d91", "#fffdf6", "#1b1436", "#ffc93c"
_GROUNDS = ("#ffdd66", "#7fd3f5", "#ffaac8", "#9be3b5", "#c5b0fa")
_CARD, _EDGE, _PLATE = (232, 326), 12, 56
# Across, down and tilt, from the top card outwards. A chat that crops to a square keeps the first three.
_PLACES = ((600, 250, 0), (376, 264, 5), (824, 264, -5), (160, 304, 10), (1040, 304, -10))
# The traditional deck's shading is too fine to see here, and takes resvg seconds for each card.
_NO_HATCHING = '[fill="url(#hatch)"] { fill: none }'
# What the page's display face has.
_DRAWABLE = re.compile(r"[ -~\xa0-\xffŒœ\u2010-\u2014\u2018-\u201e…\u2212]+")


def _decoded(face: Face, side: int) -> Image.Image:
    body = face.body
    if face.is_svg:
        svg = gzip.decompress(body).decode()
        body = resvg_py.svg_to_bytes(
            svg, width=side, height=side, dpi=96, skip_system_fonts=True, style_sheet=_NO_HATCHING
        )
    return Image.open(io.BytesIO(body), formats=["PNG", "WEBP"]).convert("RGBA")


def _filling(picture: Image.Image, size: tuple[int, int], crop: Crop) -> Image.Image:
    width, height = size
    zoomed = (width * crop.zoom // 100, height * crop.zoom // 100)
    picture = ImageOps.fit(picture, zoomed, centering=(crop.x / 100, crop.y / 100))
    left, top = (zoomed[0] - width) * crop.x // 100, (zoomed[1] - height) * crop.y // 100
    return picture.crop((left, top, left + width, top + height))


def _letter(
    on: Image.Image, text: str, box: tuple[int, int, int, int], size: int, font: bytes, ink: str
) -> None:
    """As large as fits, up to `size`."""
    draw, (left, top, right, bottom) = ImageDraw.Draw(on), box
    for fitting in range(size, 11, -2):
        face = ImageFont.truetype(io.BytesIO(font), fitting)
        lines = textwrap.fill(text, max(1, 2 * (right - left) // fitting), break_long_words=False)
        _, _, width, height = draw.multiline_textbbox((0, 0), lines, face)
        if width <= right - left and height <= bottom - top:
            draw.multiline_text(
                ((left + right) / 2, (top + bottom) / 2), lines, ink, face, "mm", align="center"
            )
            return


def _card(face: Face, ground: str, font: bytes) -> Image.Image:
    (width, height), named = _CARD, bool(_DRAWABLE.fullmatch(face.name))
    size = (width - 2 * _EDGE, height - _EDGE - (_PLATE if named and face.body else _EDGE))
    art = Image.new("RGBA", size, ground)
    if not face.body:
        _letter(art, face.name if named else "?", (24, 24, size[0] - 24, size[1] - 24), 120, font, _INK)
    elif face.crop:
        art.alpha_composite(_filling(_decoded(face, 3 * height // 2), size, face.crop))
    else:
        picture = ImageOps.contain(_decoded(face, height), (size[0] - 30, size[1] - 30))
        art.alpha_composite(picture, ((size[0] - picture.width) // 2, (size[1] - picture.height) // 2))
    card = Image.new("RGBA", _CARD)
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), 20, _PAPER)
    card.paste(art, (_EDGE, _EDGE))
    draw.rounded_rectangle((_EDGE - 2, _EDGE - 2, _EDGE + size[0] + 1, _EDGE + size[1] + 1), 7, None, _INK, 4)
    if named and face.body:
        _letter(card, face.name, (24, height - _PLATE + 4, width - 24, height - 4), 38, font, _INK)
    return ImageOps.expand(card, 30)


def drawn(request: Request) -> bytes:
    glow = Image.radial_gradient("L").resize((WIDTH, HEIGHT))
    scene = ImageOps.colorize(glow, _GLOW, _NIGHT)
    for face, ground, (x, y, tilt) in [*zip(request.faces, _GROUNDS, _PLACES, strict=False)][::-1]:
        card = _card(face, ground, request.font).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        left, top = x - card.width // 2, y - card.height // 2
        shadow = card.getchannel("A").filter(ImageFilter.GaussianBlur(10)).point(lambda level: level // 2)
        scene.paste("black", (left, top + 8), shadow)
        scene.paste(card, (left, top), card)
    _letter(scene, "Iconix Bingo", (300, 470, 900, 590), 92, request.font, _GOLD)
    out = io.BytesIO()
    scene.save(out, "JPEG", quality=85)
    return out.getvalue()


if __name__ == "__main__":
    confine(_MEMORY_BYTES, _CPU_SECONDS)
    # Windows has no such call.
    with contextlib.suppress(AttributeError, OSError):
        os.nice(10)
    sys.stdout.buffer.write(drawn(msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Request)))
