"""How far a round's calls have got."""

from iconix.game.state.record import Record


class Calls(Record, frozen=True, kw_only=True):
    """`beat` is when the current interval began, or the round ended. `closes_at` is set in a tie window.

    `asking` says that the last call is a clue whose answer is not yet shown. `held` says that calls by hand
    have no timed end.
    """

    count: int = 0
    beat: int = 0
    paused_at: int | None = None
    closes_at: int | None = None
    stage: int = 1
    asking: bool = False
    held: bool = False

    @property
    def answered(self) -> int:
        return self.count - self.asking
