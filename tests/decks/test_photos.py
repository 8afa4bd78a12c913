import io
import struct
import sys
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from iconix.decks.model.report import Flaw
from iconix.decks.pictures.preparing import prepare
from tests.decks.folders import SAMPLES, encoded


def served(data):
    return Image.open(io.BytesIO(prepare(data)[0].data))


def close(pixel, expected):
    return all(abs(a - b) < 12 for a, b in zip(pixel, expected, strict=True))


def quarters():
    image = Image.new("RGB", (80, 40), "white")
    for box, colour in [((0, 0, 40, 20), "red"), ((40, 0, 80, 20), "blue"), ((0, 20, 40, 40), "black")]:
        image.paste(colour, box)
    return image


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    photo = encoded(quarters(), "JPEG", exif=exif)
    upright, picture = ImageOps.exif_transpose(Image.open(io.BytesIO(photo))), served(photo)
    assert picture.size == upright.size
    for corner in [(5, 5), (picture.width - 5, 5), (5, picture.height - 5)]:
        assert close(picture.getpixel(corner), upright.getpixel(corner))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_no_metadata_survives(kind):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = "SECRET"
    exif[ExifTags.Base.Artist] = "SECRET"
    text.add_text("Author", "SECRET")
    photo = encoded(quarters(), kind, exif=exif, xmp=b"SECRET", comment="SECRET", pnginfo=text)
    assert photo.count(b"SECRET") >= 2
    data = prepare(photo + b"SECRET")[0].data
    # One chunk of pixels, and then the end of the file.
    assert data[12:16] in (b"VP8 ", b"VP8L")
    assert len(data) - 20 - struct.unpack("<I", data[16:20])[0] in (0, 1)


def test_a_large_picture_is_scaled_down_and_a_small_one_is_not_scaled_up():
    assert served(encoded(Image.new("RGB", (4032, 3024), "red"), "JPEG")).size == (768, 576)
    assert served(encoded(quarters())).size == (80, 40)


@pytest.mark.parametrize(
    ("image", "kind", "options", "colour"),
    [
        (Image.new("RGBA", (8, 8), (255, 0, 0, 128)), "PNG", {}, (255, 0, 0, 128)),
        (Image.new("LA", (8, 8), (90, 128)), "PNG", {}, (90, 90, 90, 128)),
        (Image.new("P", (8, 8)), "PNG", {"transparency": 0}, (0, 0, 0, 0)),
        (Image.new("1", (8, 8), 1), "PNG", {}, (255, 255, 255, 255)),
        (Image.new("I;16", (8, 8), 32768), "PNG", {}, (128, 128, 128, 255)),
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG", {}, (255, 0, 0, 255)),
        (Image.new("RGB", (8, 8), "red"), "JPEG", {"icc_profile": b"damaged"}, (255, 0, 0, 255)),
    ],
)
def test_colour_and_transparency_are_kept(image, kind, options, colour):
    assert close(served(encoded(image, kind, **options)).convert("RGBA").getpixel((4, 4)), colour)


def png(depth, kind, pixels, **chunks):
    """Two pixels side by side, at depths that Pillow does not write."""

    def chunk(name, body):
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))

    parts = {"IHDR": struct.pack(">IIBBBBB", 2, 1, depth, kind, 0, 0, 0), **chunks}
    parts |= {"IDAT": zlib.compress(b"\0" + pixels), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(name.encode(), body) for name, body in parts.items())


@pytest.mark.parametrize(
    ("depth", "kind", "pixels", "key"),
    [
        (1, 0, b"\x80", b"\0\1"),
        (2, 0, b"\x80", b"\0\2"),
        (4, 0, b"\xf0", b"\0\x0f"),
        (8, 0, b"\x77\0", b"\0\x77"),
        (16, 0, b"\x12\x34\0\0", b"\x12\x34"),
        (16, 2, b"\x12\x34" * 3 + b"\0" * 6, b"\x12\x34" * 3),
    ],
)
def test_a_see_through_colour_holds_at_every_depth(depth, kind, pixels, key):
    picture = served(png(depth, kind, pixels, tRNS=key)).convert("RGBA")
    assert (picture.getpixel((0, 0))[3], picture.getpixel((1, 0))) == (0, (0, 0, 0, 255))


@pytest.mark.parametrize(
    ("gamma", "others", "level"), [(100_000, {}, 186), (45455, {}, 128), (100_000, {"sRGB": b"\0"}, 128)]
)
def test_gamma_is_applied_to_colours_and_not_to_transparency(gamma, others, level):
    picture = served(png(8, 4, b"\x80" * 4, gAMA=struct.pack(">I", gamma), **others))
    assert picture.getpixel((0, 0)) == (level, level, level, 128)


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_other_kinds_are_turned_too_and_damaged_metadata_is_passed_over(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert served(encoded(quarters(), kind, exif=exif)).size == (40, 80)
    assert served(encoded(quarters(), kind, exif=b"Exif\0\0damaged")).size == (80, 40)


def test_a_colour_profile_is_applied_before_it_is_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    picture = served(encoded(Image.new("RGB", (8, 8), "red"), icc_profile=red_for_blue))
    assert close(picture.getpixel((4, 4)), (0, 0, 255))


def test_too_many_pixels_are_refused_from_the_header_alone():
    small = encoded(quarters())
    header = b"IHDR" + struct.pack(">II", 30000, 30000) + small[24:29]
    with pytest.raises(Flaw, match=r"900 megapixels\), and the limit is 120"):
        prepare(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_half_a_file_is_refused(kind):
    whole = encoded(Image.radial_gradient("L"), kind)
    with pytest.raises(Flaw, match=f"damaged or incomplete {kind}"):
        prepare(whole[: len(whole) // 2])


@pytest.mark.parametrize(
    ("data", "kind"), [(b"\0\0\0\x18ftypavif", "AVIF"), (b"GIF89a", "a GIF"), (b"hello", "not a picture")]
)
def test_another_kind_of_file_is_named(data, kind):
    with pytest.raises(Flaw, match=f"{kind}.*Save it as SVG, PNG, JPEG or WebP"):
        prepare(data)


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="pi-heif has no wheel for it.")
def test_an_iphones_photo_is_turned_upright_and_stripped():
    photo = (SAMPLES / "on-its-side.heic").read_bytes()
    picture = served(photo)
    assert picture.size == (64, 128)
    assert close(picture.getpixel((32, 10)), (255, 0, 0))
    assert close(picture.getpixel((32, 118)), (0, 0, 255))
    assert b"SECRET" in photo
    assert b"SECRET" not in prepare(photo)[0].data
    with pytest.raises(Flaw, match="damaged or incomplete HEIF"):
        prepare(photo[:300])
