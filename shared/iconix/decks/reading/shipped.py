"""The decks that come with the game. They are ordinary folders, whose pictures need no cleaning."""

import functools
from pathlib import Path

from iconix.decks.model.edition import Edition
from iconix.decks.reading.folder import read_deck

FOLDER = Path(__file__).parents[1] / "built_in"
# The decks that every release has, and all of this one's.
IDS = ("loteria", "classic")
ALL_IDS = (*IDS, "tradicional", "75-ball", "90-ball")


@functools.cache
def editions() -> dict[str, Edition]:
    return {deck_id: read_deck(FOLDER / deck_id, built_in=True)[0] for deck_id in ALL_IDS}
