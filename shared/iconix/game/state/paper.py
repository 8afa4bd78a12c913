"""The boards that the host has printed."""

from iconix.game.state.record import Record
from iconix.protocol.shapes import DeckRef


class Paper(Record, frozen=True, kw_only=True):
    """The printed boards of the deck and size that are chosen now."""

    ids: tuple[str, ...] = ()


class Printing(Record, frozen=True, kw_only=True):
    deck: DeckRef
    side: int
    ids: tuple[str, ...]


class Printings(Record, frozen=True, kw_only=True):
    """The printed boards of decks and sizes that were chosen earlier, oldest first."""

    earlier: tuple[Printing, ...] = ()
