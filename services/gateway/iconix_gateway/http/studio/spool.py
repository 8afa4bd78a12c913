"""Temporary files for uploads and exports under way, within bounds on their number and size."""

import logging
import tempfile
from collections import Counter
from collections.abc import AsyncIterator

from starlette.datastructures import UploadFile

from iconix.decks.model import limits
from iconix.decks.studio.refusals import Refused

log = logging.getLogger(__name__)

# An address may have half of each, so that it cannot shut out the others.
_FILES = 200
_BYTES = 2 * limits.ZIP_BYTES
_IN_MEMORY = 256_000


class Spool:
    def __init__(self) -> None:
        self._files: Counter[str] = Counter()
        self._bytes: Counter[str] = Counter()

    def take(self, address: str, files: int, size: int) -> None:
        for counts, more, most in ((self._files, files, _FILES), (self._bytes, size, _BYTES)):
            if counts.total() + more > most or counts[address] + more > most // 2:
                raise Refused(
                    "busy",
                    f"Too much is being sent at once: the limit for an address is {_FILES // 2} files or "
                    f"{_BYTES / 2e6:g} MB. Try again in a moment.",
                )
        self._files[address] += files
        self._bytes[address] += size

    def give_back(self, address: str, size: int) -> None:
        self._files -= {address: 1}
        self._bytes -= {address: size}


class SpooledFile:
    """Whoever makes one closes it."""

    def __init__(self, spool: Spool, address: str) -> None:
        spool.take(address, 1, 0)
        self._spool, self._address = spool, address
        self.size = 0
        self.raw = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - it outlives this call
        # Starlette's wrapper moves the work to a thread once the file is on disk.
        self._file = UploadFile(self.raw)  # type: ignore[arg-type]

    def reserve(self, size: int) -> None:
        self._spool.take(self._address, 0, size)
        self.size += size

    async def fill(self, pieces: AsyncIterator[bytes]) -> None:
        async for piece in pieces:
            self.reserve(len(piece))
            try:
                await self._file.write(piece)
            except OSError as error:
                raise cannot_write(error) from None

    async def read(self, offset: int, size: int) -> bytes:
        await self._file.seek(offset)
        return await self._file.read(size)

    def close(self) -> None:
        if not self.raw.closed:
            self._spool.give_back(self._address, self.size)
            self.raw.close()


def cannot_write(error: OSError) -> Refused:
    advice = "The gateway needs a temporary folder with room to write in."
    log.error("upload_not_spooled", extra={"cause": error.strerror, "advice": advice})
    return Refused("unavailable", "The server has no room for the file just now.")
