"""A zip of a deck's folder, as Finder, Explorer or Drive makes it, unpacked within limits."""

import shutil
import zipfile
from pathlib import Path, PureWindowsPath

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say, megabytes
from iconix.decks.model.report import Flaw, Report
from iconix.decks.reading.files import OTHER_PICTURE_SUFFIXES, PICTURE_SUFFIXES, entries, is_litter, suffix
from iconix.decks.tables import workbook

_DEPTH = 10
_LISTS = {".csv", ".tsv", ".toml", *workbook.SUFFIXES}
_ENCRYPTED = 0x1


def unpack(archive: Path, into: Path, report: Report) -> Path:
    """Gives the deck's folder, however many others are wrapped around it. Raises `Flaw`.

    A damaged file is left out, and named in `report`.
    """
    into.mkdir()
    with _opened(archive) as source:
        files = [
            (each, _parts(each)) for each in source.infolist() if not each.filename.endswith(("/", "\\"))
        ]
        wanted = [(each, parts) for each, parts in files if parts and not any(map(is_litter, parts))]
        if len(wanted) > limits.FOLDER_ENTRIES:
            raise Flaw(Say.too_many_files(most=limits.FOLDER_ENTRIES))
        # No file can grow past the size that it declares: `zipfile` stops there.
        if (size := sum(each.file_size for each, _ in wanted)) > limits.UNPACKED_BYTES:
            raise Flaw(Say.large_unpacked(mb=round(size / 1e6), most=megabytes(limits.UNPACKED_BYTES)))
        for each, parts in wanted:
            if not _extract(source, each, into.joinpath(*parts)):
                report.problem(into.name, Say.entry_damaged(file=each.filename))
    return _innermost(into)


def _opened(archive: Path) -> zipfile.ZipFile:
    try:
        try:
            # Finder writes UTF-8 names without saying so. Explorer writes the code page of MS-DOS.
            return zipfile.ZipFile(archive, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            return zipfile.ZipFile(archive, metadata_encoding="cp850")
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        raise Flaw(Say.not_a_zip()) from None


def _parts(entry: zipfile.ZipInfo) -> tuple[str, ...]:
    path = PureWindowsPath(entry.filename)
    if path.anchor or ".." in path.parts or not Path("x", *path.parts).is_relative_to("x"):
        raise Flaw(Say.entry_outside(file=entry.filename))
    if len(path.parts) > _DEPTH:
        raise Flaw(Say.deep_folders(most=_DEPTH))
    return path.parts


def _extract(source: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> bool:
    """Says whether it was whole. It becomes an ordinary file, even where the zip calls it a link."""
    if entry.flag_bits & _ENCRYPTED:
        raise Flaw(Say.zip_password())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with source.open(entry) as packed, path.open("xb") as file:
            if entry.file_size > limits.PICTURE_BYTES:
                # If the deck uses it, it is refused for its size alone.
                file.truncate(entry.file_size)
            else:
                shutil.copyfileobj(packed, file)
    except (FileExistsError, NotADirectoryError):
        raise Flaw(Say.entry_twice(file=entry.filename)) from None
    except NotImplementedError:
        raise Flaw(Say.odd_compression()) from None
    except MemoryError:
        raise
    except Exception as error:  # Each way of compressing has its own kinds.
        if cause := getattr(error, "strerror", None):
            raise Flaw(Say.entry_unwritable(file=entry.filename, cause=cause)) from None
        path.unlink(missing_ok=True)
        return False
    return True


def _innermost(folder: Path) -> Path:
    while True:
        inside = entries(folder)
        folders = [path for path in inside if path.is_dir()]
        of_a_deck = PICTURE_SUFFIXES | OTHER_PICTURE_SUFFIXES | _LISTS
        if len(folders) != 1 or any(suffix(path) in of_a_deck for path in inside if path not in folders):
            return folder
        folder = folders[0]
