"""Engine.IO and Socket.IO packets as bytes. An outgoing one is framed once, however many get it."""

import re
from typing import NewType

from msgspec import Raw, Struct

Frame = NewType("Frame", bytes)

# An Engine.IO packet starts with its type. Polling joins packets with the separator.
OPEN, CLOSE, PING, PONG, MESSAGE, UPGRADE, NOOP = (b"%d" % number for number in range(7))
SEPARATOR = b"\x1e"
# Socket.IO's connect and disconnect.
NAMESPACE_PACKETS = (b"40", b"41")
_BINARY = b"b"

# Possessive, or a packet of spaces with no closing bracket would take cubic time to reject.
_EVENT = re.compile(
    rb'4(?:2|5(\d{1,9})-)(?:/,)?(\d{0,18})\[\s*+(?:"([^"\\]{0,64})")?\s*+,?(.*)\]\s*+', re.DOTALL
)


def is_text(data: bytes) -> bool:
    return data.isascii() or data.decode(errors="ignore").encode() == data


def is_packet(data: bytes) -> bool:
    return OPEN <= data[:1] <= NOOP or data[:1] == _BINARY


def frame(text: bytes) -> Frame:
    size = len(text)
    if size < 126:
        return Frame(b"\x81%c%b" % (size, text))
    if size < 65536:
        return Frame(b"\x81\x7e%b%b" % (size.to_bytes(2), text))
    return Frame(b"\x81\x7f%b%b" % (size.to_bytes(8), text))


def unframe(framed: bytes) -> bytes:
    return framed[{126: 4, 127: 10}.get(framed[1], 2) :]


def event(name: str, payload: bytes | Raw) -> Frame:
    return frame(b'42["%b",%b]' % (name.encode(), payload))


def acknowledgement(ack: bytes, payload: bytes) -> Frame:
    return frame(b"43%b[%b]" % (ack, payload))


DISCONNECT = frame(b"41")


class Incoming(Struct, frozen=True, gc=False):
    """An event from a client. `payload` is whatever follows the name, or None if it has binary parts."""

    name: str
    payload: bytes | None
    ack: bytes


def incoming(packet: bytes) -> Incoming | None:
    """Split an event without parsing its payload, so that one of any shape can still be answered."""
    match = _EVENT.fullmatch(packet)
    if match is None:
        return None
    attachments, ack, name, payload = match.groups()
    return Incoming(name.decode(errors="replace") if name else "", None if attachments else payload, ack)
