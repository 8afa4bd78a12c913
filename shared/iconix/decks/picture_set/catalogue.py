"""What is in the shared set, by id.

tools/pack_pictures.py writes the zips in `data/`. `data/drawn/` has model-drawn pictures of everyday things
that no emoji shows, and `data/words.txt` their names.

Stored decks refer to these ids, so a later release may add pictures and must never drop or rename one.
"""

import functools
import gzip
import zipfile
from dataclasses import dataclass
from pathlib import Path

import msgspec

from iconix.decks.model import shared_pictures
from iconix.decks.model.edition import Picture

DATA = Path(__file__).parent / "data"


class Naming(msgspec.Struct, array_like=True, frozen=True):
    """Unicode's words for a picture in one language: "red apple", and "apple", "fruit" and "ripe"."""

    label: str
    keywords: list[str]


@dataclass(frozen=True)
class Everyday:
    """A row of words.txt, which explains itself. `words` is by language."""

    topic: str
    words: dict[str, list[str]]


@functools.cache
def _archive(name: str) -> zipfile.ZipFile:
    return zipfile.ZipFile(DATA / name)


@functools.cache
def ids() -> frozenset[str]:
    packed = (name.replace("/", ":") for name in _archive("pictures.zip").namelist())
    return frozenset([*packed, *(f"drawn:{file.stem}" for file in (DATA / "drawn").glob("*.svg"))])


def has(path: str | None) -> bool:
    return shared_pictures.id_of(path) in ids()


def picture(path: str) -> Picture | None:
    picture_id = shared_pictures.id_of(path)
    if picture_id is None or picture_id not in ids():
        return None
    file = picture_id.replace(":", "/")
    data = (
        (DATA / f"{file}.svg").read_bytes()
        if file.startswith("drawn/")
        else _archive("pictures.zip").read(file)
    )
    return Picture(path.rpartition("/")[2], gzip.compress(data, 4, mtime=0))


def languages() -> list[str]:
    return _archive("names.zip").namelist()


def namings(language: str) -> dict[str, Naming]:
    """By id, in Unicode's order. `language` is one of `languages()`; not all of them name the drawn ones."""
    named = msgspec.json.decode(_archive("names.zip").read(language), type=dict[str, Naming])
    for picture_id, row in everyday().items():
        if picture_id not in named and (words := row.words.get(language.partition("-")[0])):
            named[picture_id] = Naming(words[0].rstrip("?"), [])
    return named


@functools.cache
def everyday() -> dict[str, Everyday]:
    """By id."""
    lines = (DATA / "words.txt").read_text("utf-8").splitlines()
    header, *rows = ([cell.strip() for cell in line.split("|")] for line in lines if line and line[0] != "#")
    topic, found = "", {}
    for name, *cells in rows:
        if name.startswith("["):
            topic = name.strip("[]")
        else:
            words = {code: cell.split(", ") for code, cell in zip(header[1:], cells, strict=True) if cell}
            found[name if ":" in name else f"noto:{name}"] = Everyday(topic, words)
    return found
