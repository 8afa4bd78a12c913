"""What players have marked, and how near that has brought them."""

from iconix.game.state.record import Record


class Marks(Record, frozen=True, kw_only=True):
    """Each board has `Layout.bits` of `cells`. `past` is text, so a mark only copies it: see `history`."""

    round: int = 0
    cells: int = 0
    past: str = ""


class Near(Record, frozen=True, kw_only=True):
    """The fewest cards that a player has been `missing` in a stage."""

    round: int
    stage: int
    missing: int


class Progress(Record, frozen=True, kw_only=True):
    round: int = 0
    stage: int = 1
    one_away: int = 0


MARKS = "marks:"
NEAR = "near:"
