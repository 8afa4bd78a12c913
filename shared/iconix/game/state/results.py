"""Who has won, in this round and in the session's earlier ones."""

from iconix.game.state.deal import Terms
from iconix.game.state.record import Record


class Win(Record, frozen=True, kw_only=True):
    """A valid claim. `number` is the seat's, or the printed board's. `turn` orders those not in `Results`.

    `cards` are those of a printed board that the room did not deal, and so cannot deal again.
    """

    id: str
    name: str
    number: int
    paper: bool
    wins: tuple[str, ...]
    cells: int
    place: int
    stage: int = 1
    board: int = 0
    bot: bool = False
    turn: int = 0
    cards: tuple[int, ...] = ()
    private: bool = False


class Results(Record, frozen=True, kw_only=True):
    """The claims that are listed to all. `decided` counts the places of the present stage that are closed."""

    claims: tuple[Win, ...] = ()
    decided: int = 0


class Claims(Record, frozen=True, kw_only=True):
    """One claimant's wins for which `Results` had no room."""

    round: int = 0
    wins: tuple[Win, ...] = ()


class Window(Record, frozen=True, kw_only=True):
    """A tie window that has closed, after so many `calls`."""

    closed_at: int
    calls: int
    stage: int
    place: int


class Tally(Record, frozen=True, kw_only=True):
    """`unlisted` counts the wins in `Claims`, as (stage, place, how many)."""

    round: int = 0
    unlisted: tuple[tuple[int, int, int], ...] = ()
    last_window: Window | None = None


CardCounts = tuple[tuple[int, int, int], ...]


class Played(Record, frozen=True, kw_only=True):
    """A round, for the report. `numbers` are the seats that had boards. `asked` is a clue left unanswered.

    `counts` are worked out ahead for a crowd: for each card, how many had it, missed it and mismarked it.
    """

    round: int
    terms: Terms
    ended_at: int
    called: tuple[int, ...]
    numbers: tuple[int, ...]
    wins: tuple[Win, ...]
    asked: tuple[int, ...] = ()
    counts: CardCounts = ()


CLAIMS = "claims:"
PLAYED = "played:"
