"""How a gateway hands an upload to a caller. Redis carries it in pieces, and never holds the whole of it.

    iconix:{uploads}:2:quick, :slow   lists of tickets: for pictures and lists, and for zips
    iconix:{uploads}:2:callers        set while some caller takes tickets
    iconix:{uploads}:2:ID:wanted      set while the gateway waits for this ticket
    iconix:{uploads}:2:ID:in, :out    the next pieces of the upload, and the next messages back

All of them expire. The gateway keeps the file until it has the result, and if its caller falls silent it
queues a new ticket. So a killed caller strands nothing, and neither does a killed gateway.
"""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from time import monotonic

import msgspec
from redis.asyncio import Redis

from iconix.decks.model.edition import Picture
from iconix.decks.model.remarks import Remark
from iconix.decks.studio.refusals import Refused
from iconix.decks.tables.shapes import Choices
from iconix.decks.uploads import messages
from iconix.decks.uploads.messages import File, Kind, Progress, Result, Ticket
from iconix.errors import Unavailable
from iconix.store.decks.asking import Asker

log = logging.getLogger(__name__)

PREFIX = "iconix:{uploads}:2:"
QUICK, SLOW, CALLERS = PREFIX + "quick", PREFIX + "slow", PREFIX + "callers"
LIFE_SECONDS = 15
# Pieces or messages that may be in Redis at once, each way.
WINDOW = 2
POLL_SECONDS = 0.02
_PIECE_BYTES = 256_000
_SILENCE_SECONDS = 5
_ATTEMPTS = 3
_TICKETS_PER_ADDRESS = 3
_QUEUE_SECONDS = 300


def _queue(kind: Kind) -> str:
    return QUICK if kind in ("picture", "list") else SLOW


def key(ticket: Ticket, part: str) -> str:
    return f"{PREFIX}{ticket.id}:{part}"


@dataclass(frozen=True)
class Upload:
    """`read` gives so many bytes from an offset."""

    address: str
    kind: Kind
    name: str | Remark
    size: int
    read: Callable[[int, int], Awaitable[bytes]]
    choices: Choices = field(default_factory=Choices)


@dataclass(frozen=True)
class Decoded:
    result: Result
    pictures: list[Picture]


# Told `{"stage": "waiting", "ahead": 3}` or `{"stage": "reading", "done": 12, "total": 54}`.
Tell = Callable[[dict[str, object]], None]


class Handover:
    """The gateway's side."""

    def __init__(self, redis: Redis) -> None:
        self._ask = Asker(redis)
        self._waiting: dict[tuple[str, str], list[Upload]] = {}

    async def decode(self, upload: Upload, tell: Tell) -> Decoded:
        try:
            async with asyncio.timeout(_QUEUE_SECONDS) as patience, self._turn(upload, tell):
                for _ in range(_ATTEMPTS):
                    async with self._ticket(upload) as ticket:
                        await self._wait_in_queue(ticket, tell)
                        # From here the caller keeps the time.
                        patience.reschedule(None)
                        if decoded := await self._exchange(ticket, upload, tell):
                            return decoded
                    log.warning("upload_lost_its_caller", extra={"kind": upload.kind})
                    patience.reschedule(asyncio.get_running_loop().time() + _QUEUE_SECONDS)
        except TimeoutError:
            raise Refused("busy", "The server has too many uploads to read. Try again later.") from None
        raise Refused("unavailable", "The server could not finish reading the file. Try again.")

    @contextlib.asynccontextmanager
    async def _turn(self, upload: Upload, tell: Tell) -> AsyncIterator[None]:
        """An address has only a few tickets in a queue, so that others never wait behind all of its files."""
        whose = (upload.address, _queue(upload.kind))
        waiting = self._waiting.setdefault(whose, [])
        waiting.append(upload)
        try:
            while (ahead := waiting.index(upload)) >= _TICKETS_PER_ADDRESS:
                tell({"stage": "waiting", "ahead": ahead})
                await asyncio.sleep(0.1)
            yield
        finally:
            waiting.remove(upload)
            if not waiting:
                del self._waiting[whose]

    @contextlib.asynccontextmanager
    async def _ticket(self, upload: Upload) -> AsyncIterator[Ticket]:
        ticket = Ticket(secrets.token_hex(8), upload.kind, upload.name, upload.size, upload.choices)
        try:
            yield ticket
        finally:
            try:
                await self._ask.together(
                    ("LREM", _queue(ticket.kind), 1, msgspec.json.encode(ticket)),
                    ("UNLINK", *(key(ticket, part) for part in ("wanted", "in", "out"))),
                )
            except Unavailable:
                log.debug("ticket_left_to_expire")

    async def _wait_in_queue(self, ticket: Ticket, tell: Tell) -> None:
        queue, entry = _queue(ticket.kind), msgspec.json.encode(ticket)
        renewal = [("SET", key(ticket, "wanted"), 1, "EX", LIFE_SECONDS), ("EXPIRE", queue, LIFE_SECONDS)]
        await self._ask.together(("RPUSH", queue, entry), *renewal)
        caller_seen = monotonic()
        while True:
            ahead, callers, *_ = await self._ask.together(
                ("LPOS", queue, entry), ("EXISTS", CALLERS), *renewal
            )
            if ahead is None:
                return
            tell({"stage": "waiting", "ahead": ahead})
            caller_seen = monotonic() if callers else caller_seen
            if monotonic() - caller_seen > LIFE_SECONDS:
                log.warning("no_caller_decodes", extra={"advice": "Uploads need a caller of this release."})
                raise Refused("unavailable", "No part of the server is reading uploads now. Try again later.")
            await asyncio.sleep(min(0.1 * (ahead + 1), 1))

    async def _exchange(self, ticket: Ticket, upload: Upload, tell: Tell) -> Decoded | None:
        """None if the caller falls silent."""
        inward, outward = key(ticket, "in"), key(ticket, "out")
        sent, heard = 0, monotonic()
        pictures = []
        while True:
            queued, data, _ = await self._ask.together(
                ("LLEN", inward), ("LPOP", outward), ("SET", key(ticket, "wanted"), 1, "EX", LIFE_SECONDS)
            )
            if data:
                heard = monotonic()
                match messages.decode(data):
                    case Progress(done, total):
                        tell({"stage": "reading", "done": done, "total": total})
                    case File(name, body):
                        pictures.append(Picture(name, body))
                    case Result() as result:
                        return Decoded(result, pictures)
            elif monotonic() - heard > _SILENCE_SECONDS:
                return None
            if sent < upload.size and queued < WINDOW:
                piece = await upload.read(sent, _PIECE_BYTES)
                await self._ask.together(("RPUSH", inward, piece), ("EXPIRE", inward, 4 * LIFE_SECONDS))
                sent += len(piece)
            elif not data:
                await asyncio.sleep(POLL_SECONDS)
