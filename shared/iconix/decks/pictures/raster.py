"""Photos and scans: upright, in sRGB, scaled down, and written afresh from their pixels alone."""

import contextlib
import io
import math
import sys
import threading
from dataclasses import dataclass

from PIL import Image, ImageCms, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw
from iconix.decks.pictures import png

_QUALITY = 80
_STRIP = 256
# Pictures are read on several threads, but memory should hold only one huge one.
_HUGE_PIXELS = 16_000_000
_ONE_HUGE = threading.Lock()


@dataclass(frozen=True)
class Converted:
    data: bytes
    full_size: tuple[int, int]


def _reader(data: bytes) -> type[ImageFile.ImageFile] | None:
    """Not `Image.open`, which tries every format and has a process-wide limit on pixels below ours."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return PngImagePlugin.PngImageFile
    if data.startswith(b"\xff\xd8\xff"):
        return JpegImagePlugin.JpegImageFile
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return WebPImagePlugin.WebPImageFile
    if data[4:8] == b"ftyp" and any(brand in data[8:32] for brand in (b"heic", b"heix")):
        if sys.version_info >= (3, 15):
            raise Flaw(Say.other_kind(kind="HEIC"))
        from pi_heif import HeifImageFile

        heic: type[ImageFile.ImageFile] = HeifImageFile
        return heic
    return None


def recognises(data: bytes) -> bool:
    return _reader(data) is not None


def to_webp(data: bytes) -> Converted:
    reader = _reader(data)
    assert reader is not None
    huge = False
    try:
        with reader(io.BytesIO(data)) as source:
            width, height = source.size
            if width * height > limits.PICTURE_PIXELS:
                size, most = round(width * height / 1e6), limits.PICTURE_PIXELS / 1e6
                raise Flaw(Say.too_many_pixels(width=width, height=height, megapixels=size, most=most))
            huge = width * height > _HUGE_PIXELS
            source.draft(None, (limits.SERVED_SIDE, limits.SERVED_SIDE))
            with _ONE_HUGE if source.width * source.height > _HUGE_PIXELS else contextlib.nullcontext():
                source.load()
                image = _scaled(png.with_its_transparency(source, data) if reader.format == "PNG" else source)
            lying = image.size
            # Damaged metadata does not spoil good pixels.
            with contextlib.suppress(Exception):
                ImageOps.exif_transpose(image, in_place=True)
            image = png.with_its_gamma(_in_srgb(image, source.info.get("icc_profile")), source)
    except (Flaw, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise many kinds for a damaged file.
        # A decoder that runs out of memory says only that it failed.
        say = Say.damaged_or_huge if huge else Say.damaged_picture
        raise Flaw(say(kind=str(reader.format))) from None
    pixels_alone = Image.frombytes(image.mode, image.size, image.tobytes())
    flat_colours = pixels_alone.getcolors(256) is not None and reader.format not in ("JPEG", "HEIF")
    out = io.BytesIO()
    pixels_alone.save(out, "WEBP", lossless=flat_colours, quality=_QUALITY)
    return Converted(out.getvalue(), (width, height) if image.size == lying else (height, width))


def is_bare_webp(data: bytes) -> bool:
    """Whether it is as `to_webp` writes: pixels, and no other chunk. It may still be damaged."""
    if _reader(data) is not WebPImagePlugin.WebPImageFile:
        return False
    chunks: list[bytes] = []
    at = 12
    while at < len(data) and len(chunks) < 4:
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        chunks.append(data[at : at + 4])
        at += 8 + size + size % 2
    whole = at == len(data) == 8 + int.from_bytes(data[4:8], "little")
    return whole and chunks in ([b"VP8 "], [b"VP8L"], [b"VP8X", b"ALPH", b"VP8 "])


def _scaled(image: Image.Image) -> Image.Image:
    if image.has_transparency_data and image.mode != "RGBA":
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "RGBA", "L", "CMYK"):
        image = image.convert("L" if image.mode == "1" else "RGB")
    scale = min(1, limits.SERVED_SIDE / max(image.size))
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    # Pillow first copies all of a picture with transparency, and a capped process may have no room. The
    # second way comes after the block, by when the exception has let go of that copy.
    with contextlib.suppress(MemoryError):
        return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    return _quartered(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def _quartered(image: Image.Image) -> Image.Image:
    """Half as wide and half as tall, made a strip at a time."""
    small = Image.new(image.mode, (math.ceil(image.width / 2), math.ceil(image.height / 2)))
    small.info = image.info
    for top in range(0, image.height, _STRIP):
        strip = image.crop((0, top, image.width, min(top + _STRIP, image.height)))
        small.paste(strip.reduce(2), (0, top // 2))
    return small


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones shoot in Display P3, which looks dull once its profile is dropped."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError, OSError):
            theirs = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            image = (
                ImageCms.profileToProfile(image, theirs, ImageCms.createProfile("sRGB"), outputMode=mode)
                or image
            )
    return image.convert(mode)
