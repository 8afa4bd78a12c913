"""JSON, as bingo sites and scripts write it: a list of names, of rows or of objects, or names with clues."""

import json
import re

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw
from iconix.decks.tables import delimited
from iconix.decks.tables.shapes import Grid, Reading, Record

# "[1, 3]" and "{a}" start lists of words too.
_SURELY_JSON = re.compile(r'\s*(\[\s*)*(\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,)')
# A code fence around it, or comments over it. Their line ends stay, so that a mistake is placed rightly.
_WRAPPING = re.compile(r"(?m)^(```|//).*")


def read(text: str, reading: Reading) -> Grid | None:
    """None if it is not JSON."""
    text = _WRAPPING.sub("", text)
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        # Numbers stay as they were written.
        grid = _grid(_items(json.loads(text, parse_int=str, parse_float=str, strict=False), reading))
    except json.JSONDecodeError as error:
        if _SURELY_JSON.match(text):
            raise Flaw(Say.bad_json(line=error.lineno, column=error.colno)) from None
        return None
    except RecursionError:
        raise Flaw(Say.far_too_much()) from None
    reading.table.kind = "json"
    return grid


def _items(value: list[object] | dict[str, object], reading: Reading) -> list[object]:
    if isinstance(value, dict):
        lists = {key: each for key, each in value.items() if isinstance(each, list)}
        if not lists or len(lists) == len(value) > 1:
            return [[key, *(each if isinstance(each, list) else [each])] for key, each in value.items()]
        longest = max(lists, key=lambda key: len(lists[key]))
        if others := [key for key in value if key != longest]:
            reading.report.note(reading.name, Say.unused_key(key=", ".join(others)))
        value = lists[longest]
    # Some sites sort their objects into groups.
    if all(isinstance(group, list) and all(isinstance(x, dict) for x in group) for group in value):
        return [each for group in value if isinstance(group, list) for each in group]
    return value


def _grid(items: list[object]) -> Grid:
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    if len(keys) > limits.LIST_COLUMNS:
        raise Flaw(Say.far_too_much())

    def cells(item: object) -> list[str]:
        if isinstance(item, dict):
            return [_text(item.get(key)) for key in keys]
        return [_text(each) for each in item] if isinstance(item, list) else [_text(item)]

    rows = (Record(number, cells(item)) for number, item in enumerate([keys, *items]))
    # Only rows of cells can have a heading among them.
    unknown = not keys and all(isinstance(item, list) for item in items)
    return Grid(delimited.filled(rows), heading=None if unknown else bool(keys))


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # JSON can spell half of a character.
    return text.encode(errors="replace").decode()
