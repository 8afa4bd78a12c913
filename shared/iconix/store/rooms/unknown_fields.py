"""Keeping what a later release wrote into a record when this release rewrites it."""

from typing import Any

import msgspec


def carry_over(stored: bytes, understood: bytes, rewritten: bytes) -> bytes:
    """`rewritten`, with the fields of `stored` that `understood`, its reading by this release, lacks."""
    return msgspec.json.encode(_merge(*map(msgspec.json.decode, (stored, understood, rewritten))))


def _merge(stored: Any, understood: Any, rewritten: Any) -> Any:
    if understood == rewritten:
        return stored
    if all(isinstance(value, dict) for value in (stored, understood, rewritten)):
        unknown = {name: value for name, value in stored.items() if name not in understood}
        return unknown | {
            name: _merge(stored[name], understood[name], value)
            if name in stored and name in understood
            else value
            for name, value in rewritten.items()
        }
    if all(isinstance(value, list) for value in (stored, understood, rewritten)):
        # An item that changed cannot be told from a new one, so only unchanged items keep theirs.
        return [stored[understood.index(item)] if item in understood else item for item in rewritten]
    return rewritten
