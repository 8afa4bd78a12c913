"""What an acknowledgement carries beside `ok: true`."""

from msgspec import field

from iconix.protocol.shapes import (
    BoardRows,
    DeckRef,
    Grid,
    PaperBoard,
    Player,
    ReportedCard,
    ReportedPlayer,
    ReportedRound,
    ReportedWinner,
    Score,
    SessionSummary,
    Shape,
    Winner,
)


class Reply(Shape, frozen=True, kw_only=True):
    """Nothing more."""


class Named(Reply, frozen=True, kw_only=True):
    name: str


class Created(Reply, frozen=True, kw_only=True):
    code: str = field(name="lobbyCode")
    share_url: str


class Entered(Reply, frozen=True, kw_only=True):
    code: str = field(name="lobbyCode")


class Readied(Reply, frozen=True, kw_only=True):
    ready: bool


class Marked(Reply, frozen=True, kw_only=True):
    marked: bool


class Reviewed(Reply, frozen=True, kw_only=True):
    called_cards: tuple[int, ...] = field(name="calledIcons")


class Claimed(Reply, frozen=True, kw_only=True, omit_defaults=True):
    wins: tuple[str, ...]
    place: int
    stage: int = 1


class PlayerPage(Reply, frozen=True, kw_only=True):
    total: int
    players: list[Player]
    held_names: dict[str, str]


class Printed(Reply, frozen=True, kw_only=True):
    boards: list[PaperBoard] = field(name="cards")
    deck: DeckRef | None = None


class Checked(Reply, frozen=True, kw_only=True):
    board_id: str = field(name="cardId")
    board: BoardRows = field(name="card")
    called: Grid
    wins: tuple[str, ...]
    cells: Grid
    deck: DeckRef | None = None
    in_play: bool = True
    stage: int = 1
    ties_for: int | None = None


class ScorePage(Reply, frozen=True, kw_only=True):
    total: int
    scores: list[Score]
    own: Score | None


class WinnerPage(Reply, frozen=True, kw_only=True):
    total: int
    winners: list[Winner]


class HostKey(Reply, frozen=True, kw_only=True):
    host_key: str


class ModeratorKey(Reply, frozen=True, kw_only=True):
    moderator_key: str


class ReportPage(Reply, frozen=True, kw_only=True):
    session: int
    total: int
    rounds: list[ReportedRound]
    players: list[ReportedPlayer]
    winners: list[ReportedWinner]
    cards: list[ReportedCard]


class ReportList(Reply, frozen=True, kw_only=True):
    sessions: list[SessionSummary]


class Chosen(Reply, frozen=True, kw_only=True):
    boards: list[BoardRows]
    count: int


DONE = Reply()
