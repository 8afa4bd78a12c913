"""Smaller copies of stored photos, for phones. Run as a program, so that a gateway decodes nothing itself.

It reads a MessagePack list of `[WebP, zoom in percents]`, and writes a list of WebPs.
"""

import io
import sys

import msgspec
from PIL import Image

# A board's card is about 85 by 125 CSS pixels on a phone, and the called card a little more.
_SIDE = 320
# 54 of these and the page come to under 600 KB. A picture of very fine detail may take more.
_AIM_BYTES = 7500
_QUALITIES = (75, 60, 45, 30)


def shrunk(webp: bytes, zoom: int) -> bytes:
    """A picture that its card magnifies keeps more pixels."""
    side, aim = _SIDE * zoom // 100, _AIM_BYTES * (zoom / 100) ** 2
    if len(webp) <= aim:
        return webp
    with Image.open(io.BytesIO(webp), formats=["WEBP"]) as image:
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        for quality in _QUALITIES:
            out = io.BytesIO()
            image.save(out, "WEBP", quality=quality)
            if out.tell() <= aim:
                break
    return min(out.getvalue(), webp, key=len)


if __name__ == "__main__":
    asked = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=list[tuple[bytes, int]])
    sys.stdout.buffer.write(msgspec.msgpack.encode([shrunk(webp, zoom) for webp, zoom in asked]))
