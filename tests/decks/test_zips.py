"""A deck's folder as people zip it, and as nobody should."""

import contextlib
import io
import struct
import tempfile
import unicodedata
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iconix.decks.model import limits
from iconix.decks.model.report import Flaw, Report
from iconix.decks.reading.archive import unpack
from tests.decks.folders import ROWS, drawing, manifest, table
from tests.decks.studio.client import zipped

ROWS = [["Ávila.svg", "Ávila", "Ana", "Avila"], *ROWS[:8]]
FILES = {row[0]: drawing(n) for n, row in enumerate(ROWS)} | {"cards.csv": table(ROWS)}


def under(prefix, files=FILES):
    return {prefix + name: data for name, data in files.items()}


def unflagged(files, encoding):
    """With names in this encoding, and nothing that says which it is."""
    names = {name: name.encode(encoding) for name in files if not name.isascii()}
    stand_ins = {name: f"{n:~>{len(raw)}}" for n, (name, raw) in enumerate(names.items())}
    data = zipped({stand_ins.get(name, name): body for name, body in files.items()})
    for name, raw in names.items():
        data = data.replace(stand_ins[name].encode(), raw)
    return data


def streamed(files):
    """Sizes follow each file, in 64 bits, as from a server that zips while it sends."""

    class Pipe(io.BytesIO):
        def seek(self, *_):
            raise OSError

    out = Pipe()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            with archive.open(name, "w", force_zip64=True) as file:
                file.write(data.encode() if isinstance(data, str) else data)
    return out.getvalue()


DECOMPOSED = {unicodedata.normalize("NFD", name): data for name, data in under("Mi baraja/").items()}
FINDER = {"Mi baraja/": b"", "Mi baraja/.DS_Store": b"\0", "__MACOSX/Mi baraja/._cards.csv": b"\0\5"}
VARIANTS = {
    "stored": zipped(FILES, zipfile.ZIP_STORED),
    "Finder": unflagged(DECOMPOSED | FINDER, "utf-8"),
    "Explorer": unflagged(under("Baraja/", FILES | {"Thumbs.db": b"", "desktop.ini": b""}), "cp850"),
    "PowerShell": zipped({"Baraja\\": b""} | under("Baraja\\")),
    "Drive": streamed(under("Baraja/")),
    "tar's dot": zipped(under("./")),
    "wrapped twice, with a read-me": zipped(under("Download/Baraja/") | {"README.txt": b"Hello"}),
    "with a folder of sketches": zipped(FILES | {"sketches/one.svg": drawing(99)}),
    "bzip2": zipped(FILES, zipfile.ZIP_BZIP2),
}


def unpacked(data, folder, report=None):
    (folder / "upload.zip").write_bytes(data)
    return unpack(folder / "upload.zip", folder / "deck", report or Report())


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_gives_the_same_cards_as_a_plain_zip(variant, tmp_path_factory):
    plain, cards = (
        manifest(unpacked(data, tmp_path_factory.mktemp("zip"))).cards
        for data in (zipped(FILES), VARIANTS[variant])
    )
    assert (cards, [card.name for card in cards]) == (plain, [row[1] for row in ROWS])


def patched(offset, form, value):
    """One file of a megabyte, with a field of its entry in the directory changed."""
    data = bytearray(zipped({"a.png": bytes(1_000_000)}))
    struct.pack_into(form, data, data.rindex(b"PK\1\2") + offset, value)
    return bytes(data)


REFUSED = {
    "is not a zip file": b"Rar!\x1a\x07",
    "cut short": zipped(FILES)[:-30],
    '"../up.svg", which is outside': zipped({"../up.svg": b""}),
    '"/etc/up.svg", which is outside': zipped({"/etc/up.svg": b""}),
    '"C:up.svg", which is outside': zipped({"C:up.svg": b""}),
    "twice": zipped({"a": b"", "a/b": b""}),
    "has a password": patched(8, "<H", 1),
    "compressed in an unusual way": patched(10, "<H", 9),
    "unpacks to 4000 MB, and the limit is 500 MB": patched(24, "<I", 4 * 10**9),
    "more than 2000 files": zipped({f"{n}": b"" for n in range(limits.FOLDER_ENTRIES + 1)}),
    "more than 10 deep": zipped({"a/" * 11 + "b": b""}),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_zip_is_refused_with_its_cause(message, tmp_path):
    with pytest.raises(Flaw, match=message):
        unpacked(REFUSED[message], tmp_path)
    assert sum(path.stat().st_size for path in (tmp_path / "deck").rglob("*.png")) <= 10


def test_a_file_that_lies_about_its_size_is_left_out(tmp_path):
    folder = unpacked(patched(24, "<I", 10), tmp_path, report := Report())
    assert ([each.code for each in report.problems], list(folder.iterdir())) == (["entry_damaged"], [])


def test_a_link_in_a_zip_is_only_a_file(tmp_path):
    link = zipfile.ZipInfo("a.png")
    link.external_attr = 0o120777 << 16
    assert not (unpacked(zipped({link: str(tmp_path)}), tmp_path) / "a.png").is_symlink()


SMALL = zipped({"d/á.svg": drawing(1), "d/cards.csv": "a\nb"})
NAMES = st.lists(
    st.sampled_from(["a", "é", ".", "..", "/", "\\", ":", "C:", " "]), min_size=1, max_size=6
).map("".join)


@given(
    st.lists(NAMES, max_size=3).map(lambda names: zipped(dict.fromkeys(names, b"x")))
    | st.dictionaries(st.integers(0, len(SMALL) - 1), st.integers(0, 255), max_size=6).map(
        lambda damage: bytes(damage.get(at, byte) for at, byte in enumerate(SMALL))
    )
)
def test_any_zip_unpacks_inside_its_folder_or_is_a_flaw(data):
    with tempfile.TemporaryDirectory() as scratch:
        inner = Path(scratch, "inner")
        inner.mkdir()
        with contextlib.suppress(Flaw):
            assert unpacked(data, inner).is_relative_to(inner / "deck")
        assert {path.name for path in [*Path(scratch).iterdir(), *inner.iterdir()]} == {
            "inner",
            "upload.zip",
            "deck",
        }
