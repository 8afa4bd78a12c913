"""How a deck names a picture of the shared set, which every server has and no deck stores.

`noto:dog` is its id, which cards.csv uses, and `/decks/pictures/noto-dog.svg` its path, which cards use.
"""

import re
from typing import NamedTuple


class Credit(NamedTuple):
    artist: str
    link: str


# By the first part of an id.
CREDITS = {
    "noto": Credit("Google Noto Emoji", "https://github.com/googlefonts/noto-emoji"),
    "flag": Credit("flag-icons", "https://github.com/lipis/flag-icons"),
    "drawn": Credit("Iconix Bingo (model-drawn)", ""),
}
_ID = re.compile(rf"({'|'.join(CREDITS)}):([a-z0-9-]+)")
_PATH = re.compile(rf"/decks/pictures/({'|'.join(CREDITS)})-([a-z0-9-]+)\.svg")


def path(picture_id: str) -> str:
    return f"/decks/pictures/{picture_id.replace(':', '-')}.svg"


def path_of(text: str) -> str | None:
    """The path for an id, or for a path. None if `text` has the form of neither."""
    named = _ID.fullmatch(text.lower()) or _PATH.fullmatch(text)
    return path(f"{named[1]}:{named[2]}") if named else None


def id_of(path: str | None) -> str | None:
    """None for a picture of the deck's own."""
    named = _PATH.fullmatch(path or "")
    return f"{named[1]}:{named[2]}" if named else None


def credit_of(path: str | None) -> Credit | None:
    named = _PATH.fullmatch(path or "")
    return CREDITS[named[1]] if named else None
