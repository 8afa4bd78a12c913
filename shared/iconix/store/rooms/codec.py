"""Rooms and their updates, as bytes.

A record is stored as its 8-character revision and then its JSON. A position is `NUMBER:REVISION` of the
room's last published commit. Revisions are random, so a Redis that went back in time and then moved on
never shows a revision or a position that meant something else before.
"""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw

from iconix.errors import Unavailable
from iconix.game.state.control import Control
from iconix.game.state.draft import Note
from iconix.game.state.record import Record
from iconix.game.state.room import KINDS, Room
from iconix.logs import Throttle
from iconix.store.rooms import formats, unknown_fields

log = logging.getLogger(__name__)
_log_throttle = Throttle(60)

REVISION_LENGTH = 8
POSITION = "position"

to_json = msgspec.json.Encoder().encode
_DECODERS = {name: msgspec.json.Decoder(kind).decode for name, kind in KINDS.items()}


class Sending(NamedTuple):
    """A note, ready for the wire: an event's name and JSON, or a cue's name and null."""

    to: str | None
    name: str
    payload: Raw


class Update(msgspec.Struct, frozen=True, gc=False):
    """What one commit published. It follows from the position `before` and from no other.

    `foreign` has the JSON of each record written that holds more than this release reads from it.
    """

    before: str
    position: str
    writes: dict[str, Record | None]
    sendings: list[Sending]
    foreign: dict[str, bytes]


_decode_message = msgspec.json.Decoder(tuple[dict[str, Raw], list[Sending]]).decode
_NULL = Raw(b"null")
# An announcement has the form of an update that no room follows on, so a replica of any release passes it by.
_ANNOUNCEMENT = b"- 0: "


def number(position: str) -> int:
    return int(position.partition(":")[0] or 0)


def sending(note: Note) -> Sending:
    if isinstance(note.what, str):
        return Sending(note.to, note.what, _NULL)
    return Sending(note.to, note.what.wire, Raw(to_json(note.what)))


def unreadable(kind: str, cause: str) -> Unavailable:
    """Logged once a minute for each kind and cause, since a room's timers meet it again and again."""
    if _log_throttle.allows((kind, cause)):
        log.warning("record_unreadable", extra={"kind": kind, "cause": cause})
    return Unavailable()


def _record(field: str, data: bytes | Raw) -> Record | None:
    """None for a kind of record that a later release added."""
    decode = _DECODERS.get(field.partition(":")[0])
    try:
        record = decode(data) if decode else None
    except msgspec.DecodeError:
        raise unreadable(field.partition(":")[0], "damaged") from None
    if isinstance(record, Control) and record.format > formats.NEWEST:
        raise unreadable("control", "later_format")
    return record


def _is_foreign(record: Record | None, data: bytes | Raw) -> bool:
    return record is not None and to_json(record) != memoryview(data)


def encode(room: Room, field: str, record: Record) -> bytes:
    """A record to write over the room's, with the fields of that one which this release does not know."""
    if field in room.foreign and (understood := to_json(room.get(field))) != room.foreign[field]:
        return unknown_fields.carry_over(room.foreign[field], understood, to_json(record))
    return to_json(record)


def absorb(room: Room, field: str, stored: bytes | None) -> None:
    """Put a field's stored value into `room`. Raises `Unavailable` for one that this release cannot read."""
    if stored is None:
        room.set(field, None)
    elif field == POSITION:
        room.position = stored.decode()
    else:
        data = stored[REVISION_LENGTH:]
        room.set(field, record := _record(field, data), stored[:REVISION_LENGTH].decode())
        if _is_foreign(record, data):
            room.foreign[field] = data
        if field in ("control", "deal"):
            formats.migrate(room)


def room(code: str, stored: list[bytes]) -> Room:
    """From the reply to HGETALL."""
    absorb_all(loaded := Room(code), stored)
    return loaded


def absorb_all(target: Room, stored: list[bytes]) -> None:
    for index in range(0, len(stored), 2):
        absorb(target, stored[index].decode(), stored[index + 1])


def part(code: str, fields: Sequence[str], stored: list[bytes | None]) -> Room:
    """From the reply to HMGET, or from no reply. Unknown fields are looked for only in what is rewritten."""
    loaded = Room(code)
    for field, value in zip(fields, stored, strict=False):
        if value:
            data = value[REVISION_LENGTH:]
            loaded.set(field, _record(field, data), value[:REVISION_LENGTH].decode())
            loaded.foreign[field] = data
    formats.migrate(loaded)
    return loaded


def position_in(message: bytes) -> str:
    return message[:80].split(b" ", 2)[1].decode()


def update(message: bytes) -> Update:
    before, position, body = message.split(b" ", 2)
    raw_writes, sendings = _decode_message(body)
    writes = {field: None if raw == _NULL else _record(field, raw) for field, raw in raw_writes.items()}
    foreign = {field: bytes(raw) for field, raw in raw_writes.items() if _is_foreign(writes[field], raw)}
    return Update(before.decode(), position.decode(), writes, sendings, foreign)


def announcement(name: str, payload: bytes) -> bytes:
    return _ANNOUNCEMENT + to_json(({}, [Sending(None, name, Raw(payload))]))


def is_announcement(message: bytes) -> bool:
    return message.startswith(_ANNOUNCEMENT)


def apply(target: Room, change: Update) -> None:
    revision = change.position[-REVISION_LENGTH:]
    for field, record in change.writes.items():
        target.set(field, record, revision)
    target.foreign |= change.foreign
    formats.migrate(target)
    if not target.exists:
        # Redis deleted the whole room, so a guard on any record that stayed here could never hold.
        target.clear()
    target.position = change.position
