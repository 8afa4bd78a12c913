"""An operator's acts through a server's console API, for commands that are given `--server`."""

import contextlib
import gzip
import os
import shutil
import urllib.error
import urllib.request
from argparse import ArgumentParser
from collections import Counter, deque
from collections.abc import Iterator
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from typing import IO, TypeVar

import msgspec

from iconix.decks.model.edition import Edition, Manifest, Picture
from iconix.decks.model.remarks import printable
from iconix.errors import StartupError
from iconix.origins import origin_of
from iconix.settings import Settings
from iconix.store.backup import archive
from iconix.store.backup.erased import Thing
from iconix.store.backup.places import Role
from iconix.store.backup.restoring import Restored
from iconix.store.backup.saving import Saved
from iconix.store.console.models import DeckDetails, DeckEntry, Offered

T = TypeVar("T")

_PATIENCE_SECONDS = 600


class _Decks(msgspec.Struct):
    decks: list[DeckEntry]


class _Saved(msgspec.Struct):
    keys: dict[Role, int]
    lost_pictures: int


class _Restored(msgspec.Struct):
    added: dict[Role, int]
    present: dict[Role, int]
    expired: dict[Role, int]
    erased: dict[Thing, int]
    memory: int
    known_to_fit: bool


class _Refusal(msgspec.Struct):
    problems: list[str]


def server_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--server",
        default=os.environ.get("ICONIX_SERVER") or None,
        metavar="URL",
        help="go through this server's console, with ICONIX_ADMIN_TOKEN, and not to REDIS_URL "
        "(default: ICONIX_SERVER)",
    )


class Remote:
    """It has the deck methods of `Operator`, and backups. It raises `StartupError`."""

    def __init__(self, url: str) -> None:
        if origin_of(url) is None:
            raise StartupError("--server must be an http:// or https:// address.")
        self._url, self._token = url.rstrip("/").removesuffix("/admin"), Settings.from_env().admin_token
        if not self._token:
            raise StartupError("--server needs that server's token in ICONIX_ADMIN_TOKEN.")

    @contextlib.contextmanager
    def opened(self, method: str, path: str, body: bytes | IO[bytes] | None = None) -> Iterator[HTTPResponse]:
        request = urllib.request.Request(self._url + path, body, method=method)
        if body and not isinstance(body, bytes):
            request.add_header("Content-Length", str(os.fstat(body.fileno()).st_size))
        # A redirect could lead to another host.
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urllib.request.urlopen(request, timeout=_PATIENCE_SECONDS) as response:
                yield response
        except urllib.error.HTTPError as error:
            with error:
                raise StartupError(self._explain(error)) from None
        except (urllib.error.URLError, HTTPException, ConnectionError, TimeoutError) as error:
            raise StartupError(f"{self._url} does not answer: {getattr(error, 'reason', error)}.") from None

    def _explain(self, error: urllib.error.HTTPError) -> str:
        try:
            return printable(" ".join(msgspec.json.decode(error.read(), type=_Refusal).problems))
        except msgspec.DecodeError:
            return f"{self._url} answered {error.code}: check the address, and that its console is on."

    def ask(self, kind: type[T], method: str, path: str, body: object = None) -> T:
        with self.opened(
            method, f"/admin/api{path}", None if body is None else msgspec.json.encode(body)
        ) as reply:
            return self._decoded(kind, reply.read() or b"null")

    def _decoded(self, kind: type[T], text: bytes | str) -> T:
        try:
            return msgspec.json.decode(text, type=kind)
        except msgspec.DecodeError:
            raise StartupError(f"{self._url} did not answer as this release's console does.") from None

    def backup(self, file: Path) -> Saved:
        """Raises `OSError` for the file."""
        with archive.replacing(file) as partial, self.opened("GET", "/admin/api/backup") as reply:
            counts = self._decoded(_Saved, reply.headers.get("X-Backup", ""))
            with partial.open("wb") as copy:
                shutil.copyfileobj(reply, copy)
            try:
                deque(archive.read(partial), maxlen=0)
            except StartupError:
                raise StartupError(f"The backup from {self._url} was cut short: run this again.") from None
        return Saved(Counter(counts.keys), counts.lost_pictures)

    def restore(self, file: Path, *, dry_run: bool) -> Restored:
        """Raises `OSError` for the file."""
        deque(archive.read(file), maxlen=0)
        # A refusal in the middle of a long upload would only look like a lost connection.
        self.ask(object, "GET", "/log")
        with file.open("rb") as body, self.opened("POST", f"/admin/api/restore?{dry_run=}", body) as reply:
            told = self._decoded(_Restored, reply.read())
        games_and_decks = Counter(told.added), Counter(told.present), Counter(told.expired)
        return Restored(*games_and_decks, Counter(told.erased), told.memory, told.known_to_fit)

    async def decks(self) -> list[DeckEntry]:
        return self.ask(_Decks, "GET", "/decks").decks

    async def deck(self, deck_id: str) -> DeckDetails:
        return self.ask(DeckDetails, "GET", f"/decks/{deck_id}")

    async def with_pictures(self, manifest: Manifest) -> Edition:
        pictures = {}
        for path in manifest.pictures:
            with self.opened("GET", path) as reply:
                name, data = path.rpartition("/")[2], reply.read()
            pictures[name] = Picture(name, gzip.compress(data) if name.endswith(".svg") else data)
        return Edition(manifest, pictures)

    async def add_deck(self, edition: Edition) -> Offered:
        pictures = {name: picture.body for name, picture in edition.pictures.items()}
        return self.ask(Offered, "POST", "/decks", {"manifest": edition.manifest, "pictures": pictures})

    async def feature_deck(self, deck_id: str, copy_id: str | None) -> Offered:
        return self.ask(Offered, "POST", f"/decks/{deck_id}/feature", {"id": copy_id})

    async def remove_deck(self, deck_id: str, *, purge: bool) -> None:
        self.ask(type(None), "DELETE", f"/decks/{deck_id}?purge={purge}")

    async def dismiss_deck(self, deck_id: str) -> None:
        self.ask(type(None), "DELETE", f"/decks/{deck_id}/reports")
