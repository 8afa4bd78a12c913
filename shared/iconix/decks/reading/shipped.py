"""The decks that come with the game. They are ordinary folders, whose pictures need no cleaning.

Reading them all takes a second, so `python -m tools.shelf` lists them in shelf.json, and each is read only
when it is first needed. Rooms know a card by its place, so a later release must not move or drop one.
"""

import functools
import re
from pathlib import Path

import msgspec

from iconix.decks.model.edition import Edition, Summary
from iconix.decks.reading.folder import read_deck

FOLDER = Path(__file__).parents[1] / "built_in"
LISTING = FOLDER / "shelf.json"
# Any other id may be an operator's already, whose deck then takes the place of ours.
RESERVED_IDS = ("loteria", "classic", "tradicional")
_VERSION = re.compile(r"(.+)-[0-9a-f]{20}")


class Listed(msgspec.Struct):
    """`pictures` are the names of those in its folder."""

    summary: Summary
    pictures: list[str]


@functools.cache
def _listing() -> list[Listed]:
    return msgspec.json.decode(LISTING.read_bytes(), type=list[Listed])


@functools.cache
def summaries() -> dict[str, Summary]:
    """By id, in the shelf's order."""
    return {each.summary.id: each.summary for each in _listing()}


@functools.cache
def picture_owners() -> dict[str, str]:
    """By a picture's name, the id of the deck that has it."""
    return {name: each.summary.id for each in _listing() for name in each.pictures}


def with_added(added: list[Summary]) -> list[Summary]:
    """The whole shelf, with one deck for each id."""
    theirs = {deck.id: deck for deck in added if deck.id not in RESERVED_IDS}
    return [*(deck for deck in summaries().values() if deck.id not in theirs), *theirs.values()]


def id_in(version: str) -> str | None:
    """The built-in deck that this is a version of, in any release."""
    named = _VERSION.fullmatch(version)
    return named[1] if named and named[1] in summaries() else None


@functools.cache
def edition(deck_id: str) -> Edition:
    return read_deck(FOLDER / deck_id, built_in=True)[0]


def notices(deck_id: str) -> dict[str, bytes]:
    """The licence's text, by its file's name, which a copy of the deck must carry."""
    return {file.name: file.read_bytes() for file in (FOLDER / deck_id).glob("LICENSE.txt")}
