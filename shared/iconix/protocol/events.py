"""What the server sends. Times are durations from the moment of sending, so no client needs a right clock."""

from typing import ClassVar, Literal

from msgspec import field

from iconix.protocol.refusals import Code
from iconix.protocol.room_settings import RoomSettings
from iconix.protocol.shapes import (
    BoardChoice,
    BoardRows,
    Cheer,
    Clue,
    DeckRef,
    Goal,
    Grid,
    MatchState,
    OwnWin,
    Pattern,
    Person,
    Phase,
    Player,
    Proof,
    Rival,
    SavedGame,
    Score,
    Shape,
    Standing,
    TieState,
    Winner,
    WinningBoard,
)

EndReason = Literal[
    "host_disconnected", "host_left", "room_lost", "deleted", "new_session", "locked", "closed"
]


class Event(Shape, frozen=True, kw_only=True):
    wire: ClassVar[str]


class Site(Shape, frozen=True, kw_only=True):
    """Whose service this is. With `staffOnly`, hosting needs a passphrase."""

    name: str = ""
    privacy_url: str = ""
    contact_url: str = ""
    staff_only: bool = False
    takes_complaints: bool = field(default=False, name="takesReports")


class Welcome(Event, frozen=True, kw_only=True, omit_defaults=True):
    """Always first. Keep `token` secret and reconnect with it. If it holds a seat, `roomState` follows.

    `publicTables` says whether this server offers `quickPlay`. `otherRelease` has the server's default
    settings, for a page whose `auth.build` is not this release's.
    """

    wire = "welcome"
    player_id: str
    name: str
    token: str
    code: str | None = field(name="lobbyCode")
    public_tables: bool = True
    site: Site | None = None
    other_release: RoomSettings | None = None


class Notice(Event, frozen=True, kw_only=True):
    """The operator's word to everyone, or "" to clear it. A `welcome` clears it too, and it then follows."""

    wire = "notice"
    text: str


class SeatTaken(Event, frozen=True, kw_only=True):
    """This token has connected again elsewhere. The socket is then closed."""

    wire = "seatTaken"
    message: str = "You are now playing in another window."


class ServiceStatus(Event, frozen=True, kw_only=True):
    """The gateway has lost Redis, or has it back. Once it is back, a `roomState` follows."""

    wire = "serviceStatus"
    available: bool


class GameError(Event, frozen=True, kw_only=True, omit_defaults=True):
    """The refusal of a command that asked for no acknowledgement. `retryAfterMs` comes with `busy`."""

    wire = "gameError"
    event: str
    code: Code
    reason: str
    message: str
    retry_after_ms: int | None = None


class MenuUpdate(Event, frozen=True, kw_only=True):
    """The people at the menu on any gateway, at most 20 listed. Sent only to the menu."""

    wire = "connectedPlayersUpdate"
    count: int
    players: list[Person]


class AutoJoin(Event, frozen=True, kw_only=True):
    """The URL in `clientInfo` invites to this live room."""

    wire = "autoJoin"
    code: str = field(name="lobbyCode")


class RoomCreated(Event, frozen=True, kw_only=True):
    """The sender now hosts this room."""

    wire = "lobbyCreated"
    code: str = field(name="lobbyCode")
    share_url: str


class RoomJoined(Event, frozen=True, kw_only=True):
    """The sender now has a seat in this room."""

    wire = "joinedLobby"
    code: str = field(name="lobbyCode")


class RosterUpdate(Event, frozen=True, kw_only=True):
    """The first 50 seats, host first, and the 10 best scores; at most 4 a second.

    `waitingCount` is how many connected guests are not ready. `hostAwayMs` is how much longer an absent
    host is awaited. `playingCount` leaves out a host with no board. `scorerCount` is how many have points,
    and `standings` gives the rank of every score.
    """

    wire = "playerUpdate"
    count: int
    ready_count: int
    waiting_count: int
    watcher_count: int
    host_away_ms: int | None
    players: list[Player]
    scoreboard: list[Score]
    playing_count: int = 0
    scorer_count: int = 0
    standings: tuple[Standing, ...] = ()


class SeatUpdate(Event, frozen=True, kw_only=True):
    """The receiver's own seat changed. A large room's `playerUpdate` may not list it."""

    wire = "seatUpdate"
    seat: Player


class RoomConfigured(Event, frozen=True, kw_only=True):
    """The settings changed, and with them perhaps the time to the next call."""

    wire = "roomConfigured"
    settings: RoomSettings
    deck: DeckRef
    next_call_in_ms: int | None


class BoardsDealt(Event, frozen=True, kw_only=True, omit_defaults=True):
    """The receiver's board for the round that `gameStarted` is about to open. `cards` has all, if several."""

    wire = "init"
    round: int
    board: BoardRows = field(name="card")
    boards: list[BoardRows] | None = field(default=None, name="cards")


class RoundStarted(Event, frozen=True, kw_only=True, omit_defaults=True):
    """A round begins. `commitment` binds the server to its call order: see `roundRevealed`.

    `callSpeed` is 0 if calls are picked. `hostCard` comes with the setting `showsHostBoard`.
    """

    wire = "gameStarted"
    round: int
    pattern: tuple[Pattern, ...]
    call_speed: int
    commitment: str
    deck: DeckRef | None = None
    goal: Goal | None = None
    match: MatchState | None = None
    host_board: BoardRows | None = field(default=None, name="hostCard")


class ClueCalled(Event, frozen=True, kw_only=True):
    """A call of which only the clue may be shown. `newIcon` is its answer. The card counts from now."""

    wire = "clueCalled"
    round: int
    number: int
    card: int = field(name="icon")
    answer_in_ms: int | None


class CardCalled(Event, frozen=True, kw_only=True, omit_defaults=True):
    """A call. `nextCallInMs` is null if the host acts next; after the last call it is the time to the end.

    `oneAway` is how many players need one more card, and `rivals` how near the bots are.
    """

    wire = "newIcon"
    round: int
    number: int
    card: int = field(name="icon")
    next_call_in_ms: int | None
    one_away: int = 0
    rivals: tuple[Rival, ...] = ()


class CallTakenBack(Event, frozen=True, kw_only=True):
    """The card is no longer called, and later calls move up a number. Everyone's nearness starts afresh."""

    wire = "callTakenBack"
    round: int
    card: int = field(name="icon")


class RivalsUpdate(Event, frozen=True, kw_only=True):
    """These players have come nearer to the goal. Only a room of up to 12 seats gets it."""

    wire = "rivalsUpdate"
    round: int
    rivals: tuple[Rival, ...]
    one_away: int


class Cheered(Event, frozen=True, kw_only=True):
    """A player's cheer."""

    wire = "cheered"
    id: str
    name: str
    cheer: Cheer


class CellMarked(Event, frozen=True, kw_only=True, omit_defaults=True):
    """The sender's mark is stored."""

    wire = "cardUpdate"
    round: int
    row: int
    col: int
    marked: bool
    board: int = 0


class Paused(Event, frozen=True, kw_only=True):
    """Calls stop, with this much of the interval left."""

    wire = "gamePaused"
    round: int
    next_call_in_ms: int | None


class Resumed(Event, frozen=True, kw_only=True):
    """Calls go on."""

    wire = "gameResumed"
    round: int
    next_call_in_ms: int | None


class ReviewList(Event, frozen=True, kw_only=True):
    """The calls so far, in order, for the host's review."""

    wire = "reviewList"
    called_cards: tuple[int, ...] = field(name="calledIcons")


class TieOpened(Event, frozen=True, kw_only=True):
    """A valid claim opened the tie window. Calls wait, and valid claims until it closes share the place."""

    wire = "bingoClaimed"
    round: int
    name: str
    closes_in_ms: int


class Win(Event, frozen=True, kw_only=True):
    """`winner`, `winnerId`, `wins`, `card` and its winning `cells` belong to the first of `winners`."""

    round: int
    winner: str
    winner_id: str
    wins: tuple[str, ...]
    board: BoardRows = field(name="card")
    cells: Grid
    winners: list[Winner]
    winner_count: int = 0
    deck: DeckRef | None = None


class ClaimAccepted(Event, frozen=True, kw_only=True):
    """The receiver has won, and has these points now. A crowd's `winners` may not list them."""

    wire = "youWon"
    win: OwnWin
    points: int


class PlaceWon(Win, frozen=True, kw_only=True):
    """A place but the last is decided, and the calls go on for `goal`. `winners` share this place."""

    wire = "placeWon"
    place: int
    next_call_in_ms: int | None
    stage: int = 1
    goal: Goal | None = None


class RoundWon(Win, frozen=True, kw_only=True):
    """The round is over. `winners` lists every place, first claim first; the other fields are the first's.

    If several prizes were won, `lastPrize` is the board that came first for the last of them.
    Of `winnerCount` winners, the first 50 and the first 3 of each later place are listed.
    """

    wire = "gameOver"
    next_round_in_ms: int | None = None
    last_prize: WinningBoard | None = None


class DeckExhausted(Event, frozen=True, kw_only=True):
    """The round is over with no winner."""

    wire = "allIconsCalled"
    round: int


class RoundRevealed(Event, frozen=True, kw_only=True):
    """The round is over for good, won or not, so its call order can be checked."""

    wire = "roundRevealed"
    proof: Proof


class MatchUpdate(Event, frozen=True, kw_only=True):
    """A match's standings, after each round but its last."""

    wire = "matchUpdate"
    match: MatchState


class MatchOver(Event, frozen=True, kw_only=True):
    """After the result of a match's last round: the best 50, best first. The next deal begins a new match."""

    wire = "matchOver"
    standings: tuple[Score, ...]


class Kicked(Event, frozen=True, kw_only=True):
    """The host removed the receiver, who cannot come back until `unbanPlayer`."""

    wire = "kicked"
    code: str = field(name="lobbyCode")
    message: str = "The host removed you from this room."


class RoomEnded(Event, frozen=True, kw_only=True):
    """The room, or the receiver's session in it, is gone. The receiver is back at the menu."""

    wire = "gameEnded"
    reason: EndReason
    message: str


class RoomState(Event, frozen=True, kw_only=True, omit_defaults=True):
    """All that a client needs to draw the room. It may come at any time, and replaces what came before.

    `seat` is null for a watcher. `card` and `marks` are null for anyone without a board. `winners` holds the
    places decided so far. `proof` is set once the round is over. Only the host gets `screenKey` and
    `moderatorKey`. `deck` is the one chosen, and `roundDeck` that of the round on show. `cards` and
    `allMarks` come with several boards. Whoever has won in this session has a `claimCode`. A room
    that is `asleep` names nobody.
    """

    wire = "roomState"
    code: str = field(name="lobbyCode")
    share_url: str
    phase: Phase
    round: int
    settings: RoomSettings
    deck: DeckRef
    count: int
    ready_count: int
    waiting_count: int
    watcher_count: int
    host_away_ms: int | None
    players: list[Player]
    scoreboard: list[Score]
    seat: Player | None
    is_host: bool
    screen_key: str | None
    called_cards: tuple[int, ...] = field(name="calledIcons")
    next_call_in_ms: int | None
    board: BoardRows | None = field(name="card")
    marks: Grid | None
    tie: TieState | None
    winners: list[Winner]
    result: RoundWon | None
    commitment: str | None
    proof: Proof | None
    paper_count: int
    round_deck: DeckRef | None = None
    goal: Goal | None = None
    clue: Clue | None = None
    boards: list[BoardRows] | None = field(default=None, name="cards")
    all_marks: list[Grid] | None = None
    choice: BoardChoice | None = None
    playing_count: int | None = None
    scorer_count: int = 0
    standings: tuple[Standing, ...] = ()
    score: Score | None = None
    winner_count: int = 0
    own_wins: tuple[OwnWin, ...] = ()
    claim_code: str | None = None
    rivals: tuple[Rival, ...] = ()
    one_away: int = 0
    saved: SavedGame | None = None
    asleep: bool = False
    resealed: bool = False
    match: MatchState | None = None
    host_board: BoardRows | None = field(default=None, name="hostCard")
    is_moderator: bool = False
    moderator_key: str | None = None
    is_public: bool = False
    next_round_in_ms: int | None = None


def room_ended(reason: EndReason) -> RoomEnded:
    messages = {
        "host_disconnected": "Game ended: Host disconnected",
        "host_left": "Game ended: Host left",
        "room_lost": "Game ended: The room was lost",
        "deleted": "Game ended: The host deleted it",
        "closed": "Game ended: The server's operator closed it",
        "new_session": "Game ended: The host began a new session",
        "locked": "Game ended: The host keeps it locked",
    }
    return RoomEnded(reason=reason, message=messages[reason])
