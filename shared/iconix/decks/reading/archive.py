"""A zip of a deck's folder, as Finder, Explorer or Drive makes it, unpacked within limits."""

import shutil
import zipfile
from pathlib import Path, PureWindowsPath

from iconix.decks.model import limits
from iconix.decks.model.report import Flaw, quoted
from iconix.decks.reading.files import OTHER_PICTURE_SUFFIXES, PICTURE_SUFFIXES, entries, is_litter, suffix

_DEPTH = 10
_LISTS = {".csv", ".tsv", ".toml"}
_ENCRYPTED = 0x1


def unpack(archive: Path, into: Path) -> Path:
    """Gives the deck's folder, however many others are wrapped around it. Raises `Flaw`."""
    into.mkdir()
    with _opened(archive) as source:
        files = [
            (each, _parts(each)) for each in source.infolist() if not each.filename.endswith(("/", "\\"))
        ]
        wanted = [(each, parts) for each, parts in files if parts and not any(map(is_litter, parts))]
        if len(wanted) > limits.FOLDER_ENTRIES:
            raise Flaw(f"holds more than {limits.FOLDER_ENTRIES} files, which is the limit.")
        # No file can grow past the size that it declares: `zipfile` stops there.
        if (size := sum(each.file_size for each, _ in wanted)) > limits.UNPACKED_BYTES:
            raise Flaw(
                f"unpacks to {size / 1e6:.0f} MB, and the limit is {limits.UNPACKED_BYTES / 1e6:g} MB."
            )
        for each, parts in wanted:
            _extract(source, each, into.joinpath(*parts))
    return _innermost(into)


def _opened(archive: Path) -> zipfile.ZipFile:
    try:
        try:
            # Finder writes UTF-8 names without saying so. Explorer writes the code page of MS-DOS.
            return zipfile.ZipFile(archive, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            return zipfile.ZipFile(archive, metadata_encoding="cp850")
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        raise Flaw("is not a zip file, or is damaged or cut short. Zip the folder again.") from None


def _parts(entry: zipfile.ZipInfo) -> tuple[str, ...]:
    path = PureWindowsPath(entry.filename)
    if path.anchor or ".." in path.parts or not Path("x", *path.parts).is_relative_to("x"):
        raise Flaw(f"holds {quoted(entry.filename)}, which is outside the deck's folder.")
    if len(path.parts) > _DEPTH:
        raise Flaw(f"has folders more than {_DEPTH} deep, which is the limit.")
    return path.parts


def _extract(source: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> None:
    """Always as an ordinary file, even where the zip calls it a link."""
    if entry.flag_bits & _ENCRYPTED:
        raise Flaw("has a password. Zip the folder again without one.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with source.open(entry) as packed, path.open("xb") as file:
            if entry.file_size > limits.PICTURE_BYTES:
                # If the deck uses it, it is refused for its size alone.
                file.truncate(entry.file_size)
            else:
                shutil.copyfileobj(packed, file)
    except (FileExistsError, NotADirectoryError):
        raise Flaw(f"holds {quoted(entry.filename)} twice. Keep only one.") from None
    except NotImplementedError:
        raise Flaw("is compressed in an unusual way. Zip the folder with the system's own tool.") from None
    except MemoryError:
        raise
    except Exception as error:  # Each way of compressing has its own kinds.
        why = getattr(error, "strerror", None) or "it is damaged"
        raise Flaw(f"holds {quoted(entry.filename)}, which cannot be unpacked: {why}.") from None


def _innermost(folder: Path) -> Path:
    while True:
        inside = entries(folder)
        folders = [path for path in inside if path.is_dir()]
        of_a_deck = PICTURE_SUFFIXES | OTHER_PICTURE_SUFFIXES | _LISTS
        if len(folders) != 1 or any(suffix(path) in of_a_deck for path in inside if path not in folders):
            return folder
        folder = folders[0]
