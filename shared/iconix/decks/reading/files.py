"""The files of a deck's folder. Nothing outside the folder is ever opened."""

import itertools
import os
import re
import stat
from pathlib import Path, PureWindowsPath

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say, megabytes
from iconix.decks.model.report import Flaw
from iconix.decks.model.text import folded, tidy

PICTURE_SUFFIXES = {".svg", ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".heic", ".heif"}
OTHER_PICTURE_SUFFIXES = {".avif", ".gif", ".bmp", ".tif", ".tiff"}
_LITTER = re.compile(
    r"\..*|~\$.*|.*~|thumbs\.db|desktop\.ini|__macosx|icon|@eadir|\$recycle\.bin|lost\+found"
    r"|system volume information|.*zone\.identifier"
)


def label(path: Path) -> str:
    """A file's name as text. An old zip file may have left it in Windows-1252."""
    raw = os.fsencode(path.name)
    try:
        return tidy(raw.decode())
    except UnicodeDecodeError:
        return tidy(raw.decode("cp1252", "replace"))


def is_litter(name: str) -> bool:
    return _LITTER.fullmatch(folded(name)) is not None


def suffix(path: Path) -> str:
    return Path(label(path)).suffix.lower()


def stem(path: Path) -> str:
    """Without its extension, even one that was typed again because Windows hid the first."""
    name = Path(Path(label(path)).stem)
    return name.stem if name.suffix.lower() in PICTURE_SUFFIXES else name.name


def _as_people_count(path: Path) -> list[str]:
    parts = re.split(r"([0-9]+)", folded(stem(path)))
    return [part.zfill(20) if part.isdigit() else part for part in parts] + ["", path.name]


def entries(folder: Path) -> list[Path]:
    """What the folder holds, less system litter, with 2 before 10."""
    try:
        with os.scandir(folder) as scan:
            paths = [folder / entry.name for entry in itertools.islice(scan, limits.FOLDER_ENTRIES + 1)]
    except FileNotFoundError:
        raise Flaw(Say.no_folder()) from None
    except NotADirectoryError:
        raise Flaw(Say.not_a_folder()) from None
    except OSError as error:
        raise Flaw(Say.unreadable(cause=str(error.strerror))) from None
    if len(paths) > limits.FOLDER_ENTRIES:
        raise Flaw(Say.too_many_files(most=limits.FOLDER_ENTRIES))
    return sorted((p for p in paths if not is_litter(label(p))), key=_as_people_count)


class Files:
    def __init__(self, folder: Path) -> None:
        self.root = Path(os.path.realpath(folder))
        self.top = entries(self.root)
        self._listings = {self.root: self._labelled(self.top)}

    def named(self, *names: str) -> Path | None:
        """The file at the top with the first of these names that any has, in any case."""
        for name in names:
            if found := [path for text, path in self._listings[self.root] if folded(text) == name]:
                return self._only(found)
        return None

    def find(self, written: str) -> Path:
        """The file that a cell of cards.csv means."""
        path = PureWindowsPath(written)
        if path.anchor or ".." in path.parts:
            raise Flaw(Say.outside_folder())
        found = self.root
        for part in path.parts:
            if found not in self._listings:
                self._check_inside(found)
                self._listings[found] = self._labelled(entries(found) if found.is_dir() else [])
            found = self._match(part, self._listings[found])
        return found

    def read(self, path: Path, most: int) -> bytes:
        self._check_inside(path)
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise Flaw(Say.not_a_file())
            if status.st_size > most:
                raise Flaw(Say.large_file(mb=megabytes(status.st_size), most=megabytes(most)))
            return path.read_bytes()
        except OSError as error:
            raise Flaw(Say.unreadable(cause=str(error.strerror))) from None

    def _check_inside(self, path: Path) -> None:
        if not Path(os.path.realpath(path)).is_relative_to(self.root):
            raise Flaw(Say.link_outside())

    def _match(self, part: str, listing: list[tuple[str, Path]]) -> Path:
        wanted = folded(part)
        found = [path for text, path in listing if text == part]
        found = found or [path for text, path in listing if folded(text) == wanted]
        if found:
            return self._only(found)
        # Windows and macOS hide extensions, so people leave them out.
        pictures = [(folded(stem(path)), path) for _, path in listing if suffix(path) in PICTURE_SUFFIXES]
        if found := [path for name, path in pictures if wanted in (name, name + suffix(path))]:
            return self._only(found)
        near = [text for text, path in listing if folded(stem(path)) == Path(wanted).stem]
        raise Flaw(Say.misspelt_file(near=near[0]) if near else Say.missing_file())

    @staticmethod
    def _labelled(paths: list[Path]) -> list[tuple[str, Path]]:
        return [(label(path), path) for path in paths]

    @staticmethod
    def _only(found: list[Path]) -> Path:
        if len(found) > 1:
            raise Flaw(Say.several_files(files=[label(path) for path in found]))
        return found[0]
