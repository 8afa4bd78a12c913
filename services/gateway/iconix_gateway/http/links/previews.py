"""The pictures of decks' links. Each is drawn once, by another process, and one at a time."""

import asyncio
import logging
import os
import subprocess
import sys

import msgspec

from iconix.decks.model.edition import Manifest
from iconix.decks.pictures.link_request import CARDS, Face, Request
from iconix.errors import Unavailable
from iconix.store.decks.cache import Cache
from iconix.store.decks.library import DeckLibrary
from iconix_gateway.http import site
from iconix_gateway.http.bundles import find_picture
from iconix_gateway.http.turns import Turns

log = logging.getLogger(__name__)

_PROGRAM = [sys.executable, "-P", "-m", "iconix.decks.pictures.link_preview"]
# It gets none of the gateway's secrets.
_PASSED_ON = ("PYTHONPATH", "LD_LIBRARY_PATH", "SYSTEMROOT")
_MOST_BYTES = 8_000_000
_PATIENCE = 20


class Previews:
    def __init__(self, library: DeckLibrary) -> None:
        self._library = library
        self._kept = Cache(_MOST_BYTES)
        self._turns = Turns(at_once=1, waiting=8)

    async def of(self, deck: Manifest, language: str) -> bytes:
        """A JPEG. Raises `Refused` when too many wait, and `Unavailable`."""

        async def draw(_: str) -> bytes | None:
            async with self._turns.turn():
                faces = await self._faces(deck, language)
                # If a picture is too much to draw, the names stand in, and that is kept like any other.
                return await _drawn(faces) or await _drawn([Face(each.name) for each in faces])

        if (jpeg := await self._kept.get(f"{deck.version} {language}", draw)) is None:
            raise Unavailable
        return jpeg

    async def _faces(self, deck: Manifest, language: str) -> list[Face]:
        faces = []
        for card in deck.sample(CARDS):
            name = card.name if deck.language else card.names.get(language, card.name)
            picture = await find_picture(self._library, card.picture) if card.picture else None
            faces.append(Face(name, picture.body, picture.gzipped, card.crop) if picture else Face(name))
        return faces


async def _drawn(faces: list[Face]) -> bytes | None:
    try:
        return await asyncio.to_thread(_run, faces)
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("link_preview_not_drawn", extra={"cause": type(error).__name__})
        return None


def _run(faces: list[Face]) -> bytes:
    asked = msgspec.msgpack.encode(Request(faces, site.display_font()))
    env = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    return subprocess.run(
        _PROGRAM, input=asked, env=env, capture_output=True, check=True, timeout=_PATIENCE
    ).stdout
