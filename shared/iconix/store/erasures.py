"""What has been erased on this server, so that no restore brings it back.

An erasure is a short hash of what it names, in one sorted set, by when it may be forgotten. Past the bound
those go first that are due first, so no flood of visitors' deletions can push out an operator's.
"""

import time
from collections.abc import Awaitable, Callable, Iterable
from hashlib import blake2b
from typing import Any

from iconix.store import keys

KEY = "iconix:erasures"
MOST = 20_000
_YEAR_MS = 365 * 86_400_000
# By default, a game or a studio deck expires from a backup within half a year.
_VISITORS_MS, _OPERATORS_MS = 2 * _YEAR_MS, 10 * _YEAR_MS

Ask = Callable[..., Awaitable[Any]]


def _hashed(*words: str | int) -> str:
    return blake2b("\0".join(map(str, words)).encode(), digest_size=8).hexdigest()


def deck(deck_id: str) -> str:
    """A studio deck, with all its editions."""
    return _hashed("deck", deck_id)


def edition(version: str) -> str:
    """Of an added deck, whose id may be used again."""
    return _hashed("edition", version)


def credit(deck_id: str, artist: str) -> str:
    return _hashed("credit", deck_id, artist)


def game(room_key: str) -> str:
    return _hashed("game", room_key)


def report(room_key: str, session: int) -> str:
    return _hashed("report", room_key, session)


def name(room_key: str, session: int, player: str, typed: str) -> str:
    return _hashed("name", room_key, session, player, typed)


def logo(logo_id: str) -> str:
    return _hashed("logo", logo_id)


def noting(erased: Iterable[str], tag: str = "", *, by_operator: bool = False) -> list[list[str | int]]:
    """The commands that note them. `tag` is any partition's; the decks' client needs none."""
    key = keys.beside_decks(tag, KEY)
    until = round(time.time() * 1000) + (_OPERATORS_MS if by_operator else _VISITORS_MS)
    commands: list[list[str | int]] = [["ZADD", key, "GT", until, each] for each in erased]
    return [*commands, ["PEXPIRE", key, _OPERATORS_MS]] if commands else []


async def note(ask: Ask, erased: Iterable[str], tag: str = "", *, by_operator: bool = False) -> None:
    for command in noting(erased, tag, by_operator=by_operator):
        await ask(*command)


async def trim(ask: Ask) -> None:
    """With the decks' client."""
    if count := await ask("ZCARD", KEY):
        count -= await ask("ZREMRANGEBYSCORE", KEY, 0, round(time.time() * 1000))
    if count > MOST:
        await ask("ZREM", KEY, *await ask("ZRANGE", KEY, 0, count - MOST - 1))
