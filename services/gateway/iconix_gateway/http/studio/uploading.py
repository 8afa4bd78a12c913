"""An upload from its request to its answer: spooled, decoded by a caller, then put to use."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

import msgspec
from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse
from redis.asyncio import Redis
from starlette.types import Message, Receive, Scope, Send

from iconix.decks.model import limits
from iconix.decks.model.edition import Picture
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.text import tidy
from iconix.decks.studio.refusals import Refused
from iconix.decks.tables import workbook
from iconix.decks.tables.reader import is_plain
from iconix.decks.tables.shapes import Choices
from iconix.decks.uploads.lists import read_list
from iconix.decks.uploads.messages import Kind
from iconix.errors import Unavailable
from iconix.store.decks.handover import Decoded, Handover, Tell, Upload
from iconix.store.decks.rates import Rate
from iconix_gateway.http.api.bodies import pieces
from iconix_gateway.http.api.dependencies import Address, the
from iconix_gateway.http.api.routing import answer, as_refusal, refusal
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.spool import Spool, SpooledFile

log = logging.getLogger(__name__)

# Makes the answer from what was decoded.
Use = Callable[[Decoded], Awaitable[msgspec.Struct]]
# Raises `Refused`.
Check = Callable[[], Awaitable[None]]
Outcome = msgspec.Struct | Refused

_KINDS: dict[Kind, tuple[Remark, int]] = {
    "picture": (Say.the_picture(), limits.PICTURE_BYTES),
    "list": (Say.the_list(), limits.TEXT_FILE_BYTES),
    "deck": (Say.the_zip(), limits.ZIP_BYTES),
    "cards": (Say.the_zip(), limits.ZIP_BYTES),
}
# Plain text this short is read here at once, in milliseconds, so a paste never waits behind a zip.
_SHORT_LIST_BYTES = 4000
# Apart from other uploads, since the page sends a list whenever its typist pauses.
_LISTS = Rate(Say.lists, 20_000)
_LINES = "application/x-ndjson"
_LINE_SECONDS = 0.5
# A client that stops reading must not keep its temporary file for ever.
_UNREAD_SECONDS = 60


class ClosingStream(StreamingResponse):
    """Calls `close` however the response ends, even if the client left before its first byte."""

    def __init__(self, body: AsyncIterator[bytes], media_type: str, close: Callable[[], object]) -> None:
        # The header asks nginx to pass each line on as it comes.
        super().__init__(body, media_type=media_type, headers={"X-Accel-Buffering": "no"})
        self._close = close

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_in_time(message: Message) -> None:
            async with asyncio.timeout(_UNREAD_SECONDS):
                await send(message)

        try:
            await super().__call__(scope, receive, send_in_time)
        except TimeoutError:
            log.debug("answer_not_read")
        finally:
            self._close()


class Uploading:
    def __init__(self, context: Context, redis: Redis) -> None:
        self.spool = Spool()
        self._context = context
        self._handover = Handover(redis)
        self._under_way: set[asyncio.Timeout] = set()

    def stop(self) -> None:
        """Answers the uploads under way, so that their pages send them to another gateway."""
        for each in self._under_way:
            each.reschedule(0)

    @contextlib.asynccontextmanager
    async def _until_stopped(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(None) as limit:
                self._under_way.add(limit)
                try:
                    yield
                finally:
                    self._under_way.remove(limit)
        except TimeoutError:
            raise Refused("unavailable", "The server is restarting. Send the file again.") from None

    async def take(self, sent: "Sent", kind: Kind, use: Use, *, for_decks: bool) -> Response:
        context, request, address = self._context, sent.request, sent.address
        name = sent.name or _KINDS[kind][0]
        body = pieces(request, _KINDS[kind][1], str(name))
        uploads = Rate(Say.uploads, context.settings.uploads_per_address)
        await context.rates.spend(_LISTS if kind == "list" else uploads, address)
        if for_decks and kind != "list":
            await context.require_room(1)
        file = SpooledFile(self.spool, address)
        try:
            async with self._until_stopped():
                await file.fill(body)
        except BaseException:
            file.close()
            raise

        progress: dict[str, object] = {"stage": "waiting", "ahead": 0}

        def tell(news: dict[str, object]) -> None:
            progress.clear()
            progress.update(news)

        async def work() -> Outcome:
            try:
                async with self._until_stopped():
                    upload = Upload(address, kind, name, file.size, file.read, sent.choices)
                    return await use(await self._decode(upload, tell, sent.before_workbook))
            except (Refused, Unavailable) as error:
                return as_refusal(error)

        task = asyncio.create_task(work())
        task.add_done_callback(lambda _: file.close())
        status = request.scope["route"].status_code or 200
        if _LINES in request.headers.get("accept", ""):
            return ClosingStream(_lines(task, progress, status), _LINES, task.cancel)
        return await _once_done(task, request, status)

    async def _decode(self, upload: Upload, tell: Tell, before_workbook: Check | None) -> Decoded:
        if upload.kind == "list" and upload.size <= _SHORT_LIST_BYTES:
            data = await upload.read(0, upload.size)
            if is_plain(data):
                return Decoded(await asyncio.to_thread(read_list, data, upload.name, upload.choices), [])
            if before_workbook and workbook.recognises(data):
                await before_workbook()
        return await self._handover.decode(upload, tell)


@dataclass
class Sent:
    """A file that is the request's whole body. `name` is how problems refer to it."""

    request: Request
    address: str
    uploading: Uploading
    name: str
    choices: Choices = field(default_factory=Choices)
    before_workbook: Check | None = None

    async def read(self, kind: Kind, use: Use, *, for_decks: bool = True) -> Response:
        return await self.uploading.take(self, kind, use, for_decks=for_decks)


class _FileBody:
    openapi_content: ClassVar[dict[str, object]] = {"application/octet-stream": {}}

    async def __call__(
        self,
        request: Request,
        address: Address,
        uploading: Annotated[Uploading, the(Uploading)],
        name: str = "",
    ) -> Sent:
        return Sent(request, address, uploading, tidy(name)[:120])


File = Annotated[Sent, Depends(_FileBody())]


def only_picture(decoded: Decoded) -> Picture:
    if not decoded.pictures:
        raise Refused("bad_file", *decoded.result.problems)
    return decoded.pictures[0]


def is_short_list(request: Request) -> bool:
    """Whether its headers alone show that it is short."""
    declared = request.headers.get("content-length", "")
    fixed = declared.isdecimal() and "transfer-encoding" not in request.headers
    return fixed and int(declared) <= _SHORT_LIST_BYTES


async def _lines(
    task: asyncio.Task[Outcome], progress: dict[str, object], status: int
) -> AsyncIterator[bytes]:
    while not task.done():
        yield msgspec.json.encode(progress) + b"\n"
        await asyncio.wait([task], timeout=_LINE_SECONDS)
    outcome = task.result()
    status, body = (outcome.status, outcome.body) if isinstance(outcome, Refused) else (status, outcome)
    yield msgspec.json.encode({"status": status, "body": body}) + b"\n"


async def _once_done(task: asyncio.Task[Outcome], request: Request, status: int) -> Response:
    """No work is done for a client that has left."""
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([task, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            return Response(status_code=408)
        outcome = task.result()
        return refusal(outcome) if isinstance(outcome, Refused) else answer(outcome, status)
    finally:
        leaving.cancel()
        task.cancel()
