"""A deck as a zip of its folder. It is built in a temporary file, a picture at a time."""

import asyncio
import zipfile
from collections.abc import AsyncIterator, Awaitable, Callable
from urllib.parse import quote

from fastapi import Response

from iconix.decks.model.content import Content
from iconix.decks.model.edition import Picture
from iconix.decks.reading import export
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import Deck, picture_part
from iconix.store.decks.studio import StudioStore
from iconix_gateway.http.studio.spool import SpooledFile, cannot_write
from iconix_gateway.http.studio.uploading import ClosingStream

_PIECE_BYTES = 256_000
# Gives the picture at a path.
Finder = Callable[[str], Awaitable[Picture | None]]


async def studio_deck(deck: Deck, store: StudioStore, file: SpooledFile) -> Response:
    async def find(path: str) -> Picture | None:
        body = await store.part(deck.id, picture_part(path))
        return None if body is None else Picture(path, body)

    return await zipped(deck.content, find, file)


async def zipped(
    content: Content, find: Finder, file: SpooledFile, notices: dict[str, bytes] | None = None
) -> Response:
    """Closes `file` in the end. `notices` are further files, by name."""
    try:
        await _write(content, find, file, notices or {})
    except BaseException as error:
        file.close()
        if isinstance(error, OSError):
            raise cannot_write(error) from None
        raise
    size = file.raw.tell()

    async def body() -> AsyncIterator[bytes]:
        for offset in range(0, size, _PIECE_BYTES):
            yield await file.read(offset, _PIECE_BYTES)

    response = ClosingStream(body(), "application/zip", file.close)
    name = quote(export.folder_name(content))
    response.headers["Content-Disposition"] = f"attachment; filename=deck.zip; filename*=UTF-8''{name}.zip"
    response.headers["Content-Length"] = str(size)
    return response


async def _write(content: Content, find: Finder, file: SpooledFile, notices: dict[str, bytes]) -> None:
    texts, pictures = await asyncio.to_thread(export.folder, content)
    with zipfile.ZipFile(file.raw, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:

        def add(name: str, picture: Picture) -> None:
            archive.writestr(name, picture.data, None if picture.gzipped else zipfile.ZIP_STORED)

        for name, text in (texts | notices).items():
            await asyncio.to_thread(archive.writestr, name, text)
        for name, path in pictures.items():
            if (picture := await find(path)) is None:
                raise Refused("conflict", "The deck changed while it was being exported. Try again.")
            file.reserve(len(picture.body))
            await asyncio.to_thread(add, name, picture)
