"""The file: gzip-compressed JSON lines, with a header, an `Entry` for each key, and the number of entries.

Keys are named as on one Redis. Values are held as their members and not as DUMP gives them, so that the file
opens on any version of Redis, and on Valkey.
"""

import contextlib
import gzip
import tempfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

import msgspec

from iconix.errors import StartupError

FORMAT = 1


class _Header(msgspec.Struct, tag="iconix backup"):
    format: int


class Entry(msgspec.Struct, tag="key"):
    """`members` has a hash's fields, or a sorted set's members with their scores.

    `expires_at` is in milliseconds since 1970, or 0 for never.
    """

    key: str
    kind: Literal["hash", "zset"]
    expires_at: int
    members: dict[str, bytes]


class _End(msgspec.Struct, tag="end"):
    entries: int


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to write. It becomes `path` if the block succeeds, and only its owner can read it."""
    with tempfile.TemporaryDirectory(dir=path.absolute().parent) as folder:
        partial = Path(folder, "backup")
        partial.touch(0o600)
        yield partial
        partial.replace(path)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[Callable[[Entry], None]]:
    written = 0
    with replacing(path) as partial, gzip.open(partial, "wb", compresslevel=4) as file:

        def add(entry: Entry) -> None:
            nonlocal written
            written += 1
            file.write(msgspec.json.encode(entry) + b"\n")

        file.write(msgspec.json.encode(_Header(FORMAT)) + b"\n")
        yield add
        file.write(msgspec.json.encode(_End(written)) + b"\n")


def read(path: Path) -> Iterator[Entry]:
    """Raises `StartupError` where the file turns out not to be a whole backup."""
    try:
        with gzip.open(path) as file:
            if msgspec.json.decode(file.readline(), type=_Header).format > FORMAT:
                raise StartupError(f"{path} was written by a later release: restore it with that one.")
            decode = msgspec.json.Decoder(Entry | _End).decode
            for count, line in enumerate(file):
                if isinstance(found := decode(line), Entry):
                    yield found
                elif found.entries == count and not file.read(1):
                    return
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError):
        raise _damaged(path) from None
    raise _damaged(path)


def _damaged(path: Path) -> StartupError:
    return StartupError(f"{path} is not a whole backup: give the file as `iconix backup` wrote it.")
