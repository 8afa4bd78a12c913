"""The boards that players have chosen."""

from iconix.game.state.record import Record


class Choice(Record, frozen=True, kw_only=True):
    """From the round with the serial `since`: `count` boards (0 for all allowed), with these first.

    `layout` is the deck's size and the board's side.
    """

    since: int
    deck: str
    layout: tuple[int, int]
    boards: tuple[tuple[int, ...], ...] = ()
    count: int = 0


class Choices(Record, frozen=True, kw_only=True):
    """A player's choices, oldest first: results and reports need the earlier ones.

    `keepers` are the fields that reserve the boards of the last.
    """

    made: tuple[Choice, ...] = ()
    keepers: tuple[str, ...] = ()


class Keeper(Record, frozen=True, kw_only=True):
    """Who has chosen the board whose hash names this record."""

    player: str


CHOICES = "choices:"
KEEPER = "keeper:"
