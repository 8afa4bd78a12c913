"""From an artist's file to the picture that players get. Its kind is told by its content, not its name."""

from iconix.decks.model import limits
from iconix.decks.model.edition import Picture
from iconix.decks.model.report import Flaw

# The picture, and notes on what was left out of it.
Prepared = tuple[Picture, list[str]]

TOO_BIG_TO_DECODE = "needs more memory to decode than is allowed here. Scale it down."
_SAVE_AS = "Save it as SVG, PNG, JPEG or WebP"
_OTHER_KINDS = {
    b"GIF8": "a GIF",
    b"BM": "a BMP",
    b"II*\0": "a TIFF",
    b"MM\0*": "a TIFF",
    b"%PDF": "a PDF",
    b"8BPS": "a Photoshop file",
    b"\x1f\x8b": "a compressed file",
    b"PK\3\4": "a zip file or a document",
}


def as_shipped(data: bytes) -> Prepared:
    return Picture.of(data, "svg"), []


def prepare_again(data: bytes) -> Prepared:
    """For an exported deck, whose photos would lose a little each time that they were compressed."""
    from iconix.decks.pictures import raster

    if not raster.is_bare_webp(data):
        return prepare(data)
    fresh = raster.to_webp(data)
    as_good = max(fresh.full_size) <= limits.SERVED_SIDE and len(data) < 2 * len(fresh.data)
    return Picture.of(data if as_good else fresh.data, "webp"), []


def prepare(data: bytes) -> Prepared:
    # Imported here, so that a gateway with no folder to read never loads Pillow.
    from iconix.decks.pictures import raster, svg

    if raster.recognises(data):
        return Picture.of(raster.to_webp(data).data, "webp"), []
    if not data:
        raise Flaw("is empty. If it is in a cloud folder, download it first.")
    if not data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        kind = next((kind for start, kind in _OTHER_KINDS.items() if data.startswith(start)), "not a picture")
        raise Flaw(f"is {'a HEIC or AVIF photo' if data[4:8] == b'ftyp' else kind}. {_SAVE_AS}.")
    cleaned, notes = svg.clean(data)
    picture = Picture.of(cleaned, "svg")
    if len(picture.body) > limits.SERVED_SVG_BYTES:
        raise Flaw(
            f"would be {len(picture.body) / 1e6:.1f} MB for each player to download, and the limit is "
            f"{limits.SERVED_SVG_BYTES / 1e6:g} MB. Save it as PNG."
        )
    return picture, notes
