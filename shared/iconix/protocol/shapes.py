"""Values that several messages share."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct, field

# The classic deck and board. A room's own are its `Layout`.
CLASSIC_CARDS = 54
SIDE = 4
CELLS = SIDE * SIDE
MIN_CARDS = 9
MAX_CARDS = 200
MAX_PAPER_BOARDS = 200
MAX_BOARDS = 4
MAX_BOTS = 20
# The card of a 5x5 board's centre, which counts as marked and called.
FREE = -1
# A cell of a 90-ball ticket that has no number.
EMPTY = -2
# The decks of number bingo, and how many balls each has.
BALL_DECKS = {"75-ball": 75, "90-ball": 90}

Pattern = Literal[
    "row", "column", "diagonal", "full", "corners", "center", "square", "x", "frame", "two_rows", "drawn"
]
ComplaintReason = Literal["offensive", "copyright", "personal", "other"]
Phase = Literal["lobby", "playing", "paused", "over"]
BoardSize = Literal[3, 4, 5]
CallOrder = Literal["shuffled", "picked"]
CallBy = Literal["card", "clue", "translation", "picture"]
BoardShows = Literal["both", "names", "pictures"]
Shout = Literal["bingo", "loteria"]
Cheer = Literal["clap", "wow", "laugh", "luck", "almost", "love"]


Flag = Annotated[bool, Meta(description="true or false")]
BoardRows = list[list[int]]
Grid = list[list[bool]]


def between(least: int, most: int) -> Meta:
    """A field's range. Its description completes the sentence "FIELD must be ..." in a refusal."""
    return Meta(ge=least, le=most, description=f"a whole number from {least} to {most}")


def one_of(literal: Any) -> Meta:
    *others, last = map(str, get_args(literal))
    return Meta(description=f"{', '.join(others)} or {last}")


class Shape(Struct, frozen=True, kw_only=True, rename="camel", gc=False):
    """An immutable JSON object."""


class DeckRef(Shape, frozen=True, kw_only=True, omit_defaults=True):
    """The edition of a deck that a room keeps. Its cards are at `/decks/{version}/deck.json`.

    `size` is how many they are, 54 if left out. With `balls` it is number bingo, and icon n is the number
    n + 1: 75 are played on 5x5, and 90 on tickets of 3x9 whose empty cells are -2.
    """

    id: str
    version: str
    size: int = CLASSIC_CARDS
    balls: bool = False


class Person(Shape, frozen=True, kw_only=True):
    """Someone at the menu."""

    id: str
    name: str


class Player(Shape, frozen=True, kw_only=True, omit_defaults=True):
    """A seat, as the room sees it. `avatar` is a card of the room's deck.

    `nameHeld`: the filter hides the typed name, until the host allows it.
    """

    id: str
    name: str
    ready: bool
    is_host: bool
    connected: bool
    points: int = 0
    avatar: int | None = None
    bot: bool = False
    name_hidden: bool = False
    name_held: bool = False


class Score(Shape, frozen=True, kw_only=True, omit_defaults=True):
    """A line of the scoreboard. The last place played for earns 1 point, and each better place 1 more.

    Equal points share a `rank`: 1, 1, 2, as places do.
    """

    id: str
    name: str
    points: int
    rank: int = 0
    bot: bool = False


class Standing(Shape, frozen=True, kw_only=True):
    """The rank of whoever has these points."""

    points: int
    rank: int


class Winner(Shape, frozen=True, kw_only=True, omit_defaults=True):
    """A valid claim. For a printed board, `paper` is true and `id` and `name` are the board's id.

    `stage`, and `sharedBy` (how many share the place), are 1 if left out.
    """

    id: str
    name: str
    wins: tuple[str, ...]
    place: int
    paper: bool
    stage: int = 1
    shared_by: int = 1
    bot: bool = False


class WinningBoard(Shape, frozen=True, kw_only=True):
    """A winner's board, and the `cells` that won."""

    winner_id: str
    board: BoardRows = field(name="card")
    cells: Grid


class OwnWin(Shape, frozen=True, kw_only=True):
    """A win, for its winner alone. The host can look `claimCode` up in the report."""

    round: int
    stage: int
    place: int
    wins: tuple[str, ...]
    board: int
    cells: Grid
    claim_code: str


class MatchState(Shape, frozen=True, kw_only=True, omit_defaults=True):
    """Round `round`, from 1, of `rounds`. Once it is over, `standings` has the best 50, best first."""

    round: int
    rounds: int
    standings: tuple[Score, ...] = ()


class Goal(Shape, frozen=True, kw_only=True, omit_defaults=True):
    """What wins now: any of `pattern`, with `drawn` as the host's own. It is `stage` (from 1) of `stages`."""

    stage: int
    stages: int
    pattern: tuple[Pattern, ...]
    drawn: Grid | None = None


class Clue(Shape, frozen=True, kw_only=True):
    """A call whose answer is not yet shown. Only its clue may be drawn or spoken."""

    number: int
    card: int = field(name="icon")


class Rival(Shape, frozen=True, kw_only=True):
    """How many more cards a player needs."""

    id: str
    missing: int


class BoardChoice(Shape, frozen=True, kw_only=True):
    """What a player will hold from the next round on: `count` boards, of which these are the first."""

    boards: list[BoardRows]
    count: int


class SavedGame(Shape, frozen=True, kw_only=True):
    """`startsAt` is in milliseconds since 1970. `isOwner`: the receiver was the last to save or open it."""

    title: str
    logo: str | None
    starts_at: int | None
    session: int
    is_owner: bool


class Proof(Shape, frozen=True, kw_only=True, omit_defaults=True):
    """A round's calls. `commitment` is the hex SHA-256 of `salt`, a colon, and `order` joined by commas.

    If the calls were `picked`, no order was sealed: `order` is empty, and there is nothing to verify.
    """

    round: int
    commitment: str
    salt: str
    order: tuple[int, ...]
    picked: bool = False


class TieState(Shape, frozen=True, kw_only=True):
    """An open tie window, and who opened it."""

    name: str
    closes_in_ms: int


class PaperBoard(Shape, frozen=True, kw_only=True):
    """A printed board. It plays in every round of its room that has its deck and size."""

    id: str
    board: BoardRows = field(name="card")


class ReportedRound(Shape, frozen=True, kw_only=True):
    """A round of a report."""

    round: int
    deck: DeckRef
    calls: int
    player_count: int
    winner_count: int


class Mistakes(Shape, frozen=True, kw_only=True):
    """A player's boards as a round ended: the cards called but not marked, and marked but not called."""

    round: int
    missed: list[int]
    wrong: list[int]


class ReportedPlayer(Shape, frozen=True, kw_only=True):
    """`name` is what the room saw. `typedName` is null for someone who typed none."""

    id: str
    name: str
    typed_name: str | None
    points: int
    rank: int
    removed: bool
    bot: bool
    rounds: list[Mistakes]


class ReportedWinner(Shape, frozen=True, kw_only=True):
    """A win of a report. A printed board's `claimCode` is its id."""

    id: str
    name: str
    typed_name: str | None
    round: int
    stage: int
    place: int
    wins: tuple[str, ...]
    paper: bool
    claim_code: str


class ReportedCard(Shape, frozen=True, kw_only=True):
    """How often a card was on someone's boards, and how often it was then missed or wrongly marked."""

    deck: DeckRef
    card: int = field(name="icon")
    dealt: int
    missed: int
    wrong: int


class SessionSummary(Shape, frozen=True, kw_only=True):
    """A session that has a report. Its times are in milliseconds since 1970."""

    session: int
    started_at: int
    ended_at: int
    round_count: int
    player_count: int
