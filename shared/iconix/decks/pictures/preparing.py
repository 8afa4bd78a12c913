"""From an artist's file to the picture that players get. Its kind is told by its content, not its name."""

from iconix.decks.model import limits
from iconix.decks.model.edition import Picture
from iconix.decks.model.remarks import Remark, Say, megabytes
from iconix.decks.model.report import Flaw

# The picture, and notes on what was left out of it.
Prepared = tuple[Picture, list[Remark]]

_OTHER_KINDS = {
    b"GIF8": Say.other_kind(kind="GIF"),
    b"BM": Say.other_kind(kind="BMP"),
    b"II*\0": Say.other_kind(kind="TIFF"),
    b"MM\0*": Say.other_kind(kind="TIFF"),
    b"%PDF": Say.other_kind(kind="PDF"),
    b"8BPS": Say.other_kind(kind="Photoshop"),
    b"\x1f\x8b": Say.other_kind(kind="gzip"),
    b"PK\3\4": Say.zip_or_document(),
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
        raise Flaw(Say.empty_file())
    if not data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        kind = next(
            (kind for start, kind in _OTHER_KINDS.items() if data.startswith(start)), Say.not_a_picture()
        )
        raise Flaw(Say.other_kind(kind="AVIF") if data[4:8] == b"ftyp" else kind)
    cleaned, notes = svg.clean(data)
    picture = Picture.of(cleaned, "svg")
    if len(picture.body) > limits.SERVED_SVG_BYTES:
        raise Flaw(
            Say.large_download(mb=megabytes(len(picture.body)), most=megabytes(limits.SERVED_SVG_BYTES))
        )
    return picture, notes
