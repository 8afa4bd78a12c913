"""From what a client sent to a command, or to a refusal that names what is wrong with it."""

import re
import typing

import msgspec
from msgspec.structs import fields, replace

from iconix.game.text import names
from iconix.protocol.commands import COMMANDS, Command, Create, Join, OpenRoom, SetName
from iconix.protocol.refusals import Refusal

_DECODERS = {name: msgspec.json.Decoder(kind).decode for name, kind in COMMANDS.items()}
_FIELD = re.compile(r"at `\$\.(\w+)|required field `(\w+)`")


def command(name: str, payload: bytes | None) -> Command:
    decode = _DECODERS.get(name)
    if decode is None:
        raise Refusal("unknown_command")
    if payload is None:
        raise Refusal("bad_payload")
    try:
        parsed = decode(b"{}" if payload.strip() in (b"", b"null") else payload)
    except msgspec.ValidationError as error:
        raise _explain(COMMANDS[name], str(error)) from None
    except (ValueError, RecursionError):
        raise Refusal("bad_payload") from None
    if isinstance(parsed, (SetName, Create, Join, OpenRoom)) and parsed.name is not None:
        return replace(parsed, name=names.clean(parsed.name))
    return parsed


def _explain(kind: type[Command], error: str) -> Refusal:
    """The error itself may quote the payload; only the field's name is taken from it."""
    found = _FIELD.findall(error)
    for field in fields(kind):
        if found and field.encode_name in found[-1]:
            return Refusal("bad_field", f"The field {field.encode_name} must be {_description(field.type)}.")
    return Refusal("bad_payload")


def _description(annotation: object) -> str | None:
    if isinstance(annotation, msgspec.Meta):
        return annotation.description
    return next(filter(None, map(_description, typing.get_args(annotation))), None)
