"""A saved game's reports of earlier sessions: one hash beside the room, which lasts as long as the room.

Field `N` is session N's report, as compressed JSON in base64, since a commit carries only text. Field
`about:N` is what a list shows of it, and the editions that it names.
"""

import asyncio
import zlib
from base64 import b64decode, b64encode
from collections.abc import Collection
from typing import NamedTuple

import msgspec

from iconix.errors import Unavailable
from iconix.game.hosting import erasing, reports
from iconix.game.hosting.reports import SessionReport
from iconix.protocol.shapes import SessionSummary
from iconix.store import erasures, keys, scripts
from iconix.store.rooms import codec
from iconix.store.rooms.commits import Rooms
from iconix.store.rooms.effects import Command
from iconix.store.saved import saved_budget

KEPT = 20
_ATTEMPTS = 10
_ABOUT = "about:"


class About(msgspec.Struct, frozen=True):
    summary: SessionSummary
    editions: list[str]
    size: int


class Packed(NamedTuple):
    about: About
    text: str

    @property
    def fields(self) -> dict[str, bytes]:
        session = self.about.summary.session
        return {str(session): self.text.encode(), f"{_ABOUT}{session}": msgspec.json.encode(self.about)}

    @property
    def words(self) -> list[str]:
        return [word for field, value in self.fields.items() for word in (field, value.decode())]


def pack(report: SessionReport) -> Packed:
    report = reports.for_keeping(report)
    text = b64encode(zlib.compress(msgspec.json.encode(report))).decode()
    editions = sorted({played.terms.deck.version for played in report.rounds})
    return Packed(About(reports.summary(report), editions, len(text)), text)


def unpack(text: bytes) -> SessionReport:
    """Raises `Unavailable` for a later release's."""
    try:
        report = msgspec.json.decode(zlib.decompress(b64decode(text)), type=SessionReport)
    except (ValueError, zlib.error):
        raise codec.unreadable("report", "damaged") from None
    if report.format > reports.FORMAT:
        raise codec.unreadable("report", "later_format")
    return report


def key(rooms: Rooms, code: str) -> str:
    return rooms.partition(code).tag + keys.reports(code)


async def listed(rooms: Rooms, code: str) -> list[About]:
    """Newest first."""
    redis = rooms.primaries.redis
    fields = [
        field for field in await redis.ask("HKEYS", key(rooms, code)) if field.startswith(_ABOUT.encode())
    ]
    stored = await redis.ask("HMGET", key(rooms, code), *fields) if fields else []
    found = [msgspec.json.decode(each, type=About) for each in stored if each]
    return sorted(found, key=lambda about: -about.summary.session)


async def read(rooms: Rooms, code: str, session: int) -> bytes | None:
    text: bytes | None = await rooms.primaries.redis.ask("HGET", key(rooms, code), session)
    return text


async def keeping(rooms: Rooms, code: str, packed: Packed) -> list[Command] | None:
    """The commands that add a report. With storage full the oldest make space; None if they cannot."""
    session = packed.about.summary.session
    earlier = [about for about in await listed(rooms, code) if about.summary.session != session]
    kept, dropped = earlier[: KEPT - 1], earlier[KEPT - 1 :]
    lacking = packed.about.size - sum(about.size for about in dropped)
    if (
        lacking > 0
        and not (await saved_budget.reserve(rooms.primaries, code, lacking, rooms.lives.saved_ms)).fits
    ):
        while lacking > 0 and kept:
            dropped.append(kept.pop())
            lacking -= dropped[-1].size
        if lacking > saved_budget.LEAST_BYTES:
            return None
    return _storing(rooms, code, packed) + deleting(rooms, code, [about.summary.session for about in dropped])


def _storing(rooms: Rooms, code: str, packed: Packed) -> list[Command]:
    return [
        ["HSET", key(rooms, code), *packed.words],
        ["PEXPIRE", key(rooms, code), rooms.lives.saved_ms],
    ]


def deleting(rooms: Rooms, code: str, sessions: list[int]) -> list[Command]:
    fields = [field for session in sessions for field in (str(session), f"{_ABOUT}{session}")]
    return [["HDEL", key(rooms, code), *fields]] if fields else []


async def erasing_whole(rooms: Rooms, code: str, session: int) -> list[Command]:
    """The commands that delete a report for good, if it is there."""
    room = await rooms.control_of(code)
    if not (room.exists and await rooms.primaries.redis.ask("HEXISTS", key(rooms, code), session)):
        return []
    noted = erasures.noting([erasures.report(room.control.key, session)], rooms.partition(code).tag)
    return deleting(rooms, code, [session]) + noted


async def erase_players(
    rooms: Rooms, code: str, session: int, players: Collection[str], *, by_operator: bool
) -> None:
    """From a report, if it is there."""
    redis = rooms.primaries.redis
    for _ in range(_ATTEMPTS):
        if not (text := await read(rooms, code, session)):
            return
        report = await asyncio.to_thread(unpack, text)
        typed = [each for each in erasing.names_in_report(report) if each[0] in players]
        erased = [erasures.name(report.key, session, *each) for each in typed]
        await erasures.note(redis.ask, erased, rooms.partition(code).tag, by_operator=by_operator)
        packed = await asyncio.to_thread(pack, erasing.report_without(report, players))
        if (await redis.evaluate(scripts.SWAP, [key(rooms, code)], session, text, *packed.words))[0]:
            return
    raise Unavailable
