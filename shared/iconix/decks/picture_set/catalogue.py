"""What is in the shared set, by id. tools/pack_pictures.py writes `data/`.

Stored decks refer to these ids, so a later release may add pictures and must never drop or rename one.
"""

import functools
import gzip
import zipfile
from pathlib import Path

import msgspec

from iconix.decks.model import shared_pictures
from iconix.decks.model.edition import Picture

DATA = Path(__file__).parent / "data"


class Naming(msgspec.Struct, array_like=True, frozen=True):
    """Unicode's words for a picture in one language: "red apple", and "apple", "fruit" and "ripe"."""

    label: str
    keywords: list[str]


@functools.cache
def _archive(name: str) -> zipfile.ZipFile:
    return zipfile.ZipFile(DATA / name)


@functools.cache
def ids() -> frozenset[str]:
    return frozenset(name.replace("/", ":") for name in _archive("pictures.zip").namelist())


def has(path: str | None) -> bool:
    return shared_pictures.id_of(path) in ids()


def picture(path: str) -> Picture | None:
    picture_id = shared_pictures.id_of(path)
    if picture_id is None or picture_id not in ids():
        return None
    data = _archive("pictures.zip").read(picture_id.replace(":", "/"))
    return Picture(path.rpartition("/")[2], gzip.compress(data, 4, mtime=0))


def languages() -> list[str]:
    return _archive("names.zip").namelist()


def namings(language: str) -> dict[str, Naming]:
    """By id, in Unicode's order. `language` is one of `languages()`."""
    return msgspec.json.decode(_archive("names.zip").read(language), type=dict[str, Naming])
