"""Photos at a phone's size. Each is made once, by another process, and one deck at a time."""

import asyncio
import logging
import subprocess
import sys
from collections import OrderedDict

import msgspec

from iconix.decks.model.edition import Picture

log = logging.getLogger(__name__)

_PROGRAM = [sys.executable, "-P", "-m", "iconix.decks.pictures.phone_size"]
_MOST_BYTES = 16_000_000
_PATIENCE = 60


class PhoneCopies:
    def __init__(self) -> None:
        # By a picture's name, which is a hash of it, and its zoom. The least recently used is first.
        self._kept: OrderedDict[tuple[str, int], bytes] = OrderedDict()
        self._bytes = 0
        self._turn = asyncio.Lock()

    async def of(self, photos: list[tuple[Picture, int]]) -> list[bytes]:
        """Each comes with its zoom. If copies cannot be made, the photos serve as they are."""
        if self._lacking(photos):
            async with self._turn:
                if lacking := self._lacking(photos):
                    await self._make(lacking)
        copies = []
        for photo, zoom in photos:
            if copy := self._kept.get((photo.name, zoom)):
                self._kept.move_to_end((photo.name, zoom))
            copies.append(copy or photo.body)
        while self._bytes > _MOST_BYTES:
            self._bytes -= len(self._kept.popitem(last=False)[1])
        return copies

    def _lacking(self, photos: list[tuple[Picture, int]]) -> list[tuple[Picture, int]]:
        return [(photo, zoom) for photo, zoom in photos if (photo.name, zoom) not in self._kept]

    async def _make(self, photos: list[tuple[Picture, int]]) -> None:
        asked = msgspec.msgpack.encode([(photo.body, zoom) for photo, zoom in photos])
        try:
            copies = await asyncio.to_thread(_run, asked)
        except (OSError, subprocess.SubprocessError) as error:
            log.warning("phone_copies_not_made", extra={"cause": type(error).__name__})
            # Kept like copies, or each visitor would start the program again.
            copies = [photo.body for photo, _ in photos]
        for (photo, zoom), copy in zip(photos, copies, strict=True):
            self._bytes += len(copy) - len(self._kept.get((photo.name, zoom), b""))
            self._kept[photo.name, zoom] = copy


def _run(asked: bytes) -> list[bytes]:
    made = subprocess.run(_PROGRAM, input=asked, capture_output=True, check=True, timeout=_PATIENCE)
    return msgspec.msgpack.decode(made.stdout, type=list[bytes])
