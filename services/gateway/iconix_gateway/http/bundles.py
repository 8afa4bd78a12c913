"""An edition's pictures as one response, in the form that docs/deck-api.md gives."""

import asyncio
import struct
from typing import Literal

import msgspec

from iconix.decks.model.edition import PICTURES_PATH, Manifest, Picture
from iconix.decks.picture_set import catalogue
from iconix.errors import Unavailable
from iconix.store.decks.library import DeckLibrary
from iconix_gateway.http.phone_copies import PhoneCopies

Size = Literal["small", "large"]
# By a picture's place, its part of the bundle.
Parts = dict[int, bytes]

_PART_HEAD = struct.Struct(">HI")
# The page fetches by itself whatever is left out.
_MOST_PART_BYTES = 300_000
_MOST_BYTES = 6_000_000
_MOST_AT_ONCE = 16
# Pictures are asked of the library again after this, so that one that was erased goes from here too.
KEPT_SECONDS = 1


async def find_picture(library: DeckLibrary, path: str) -> Picture | None:
    if catalogue.has(path):
        return await asyncio.to_thread(catalogue.picture, path)
    folder, _, name = path.rpartition("/")
    if f"{folder}/" == PICTURES_PATH:
        return await library.picture(name)
    return await library.studio_picture(folder.removeprefix("/decks/").removesuffix("/pictures"), name)


def _zooms(manifest: Manifest) -> dict[str, int]:
    """Each picture once, in the order of the bundle, with the most that any card magnifies it."""
    zooms: dict[str, int] = {}
    for path, crop in [*((card.picture, card.crop) for card in manifest.cards), (manifest.bean, None)]:
        if path:
            zooms[path] = max(zooms.get(path, 100), crop.zoom if crop else 100)
    return zooms


class Bundles:
    def __init__(self, library: DeckLibrary) -> None:
        self._library = library
        self._copies = PhoneCopies()
        self._recent: dict[tuple[str, Size], asyncio.Task[Parts | Unavailable]] = {}

    async def parts(self, version: str, size: Size) -> Parts | None:
        """None if there is no such edition. A crowd that asks at once makes one reading."""
        key = version, size
        if key not in self._recent:
            manifest, exact = await self._library.manifest(version) or (b"", False)
            if not exact:
                return None
            if key not in self._recent:
                self._start(key, manifest)
        outcome = await asyncio.shield(self._recent[key])
        if isinstance(outcome, Unavailable):
            raise Unavailable
        return outcome

    def _start(self, key: tuple[str, Size], manifest: bytes) -> None:
        if len(self._recent) >= _MOST_AT_ONCE:
            done = next((each for each, task in self._recent.items() if task.done()), None)
            if done is None:
                raise Unavailable
            del self._recent[done]
        task = self._recent[key] = asyncio.create_task(self._read(manifest, key[1]))

        def forget() -> None:
            if self._recent.get(key) is task:
                del self._recent[key]

        task.add_done_callback(lambda _: task.get_loop().call_later(KEPT_SECONDS, forget))

    async def _read(self, manifest: bytes, size: Size) -> Parts | Unavailable:
        bodies: Parts = {}
        photos: dict[int, tuple[Picture, int]] = {}
        try:
            for place, (path, zoom) in enumerate(
                _zooms(msgspec.json.decode(manifest, type=Manifest)).items()
            ):
                if picture := await find_picture(self._library, path):
                    bodies[place] = picture.body
                    if size == "small" and not picture.gzipped:
                        photos[place] = picture, zoom
        except Unavailable as failure:
            return failure
        bodies |= zip(photos, await self._copies.of(list(photos.values())), strict=True)
        parts, room = {}, _MOST_BYTES
        for place, body in bodies.items():
            if len(body) <= min(room, _MOST_PART_BYTES):
                parts[place] = _PART_HEAD.pack(place, len(body)) + body
                room -= len(body)
        return parts
