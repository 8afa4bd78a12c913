"""A room, as the records that Redis holds. Times are milliseconds on Redis's clock.

A room is split by who changes what, so that decisions that read different records never collide:

- `control` changes with the phase or the settings; nearly every decision reads it.
- `calls` changes with each call and pause.
- `roster` changes whenever a seat, a name or a watcher comes or goes.
- Each person has a `Member`, and each player `Marks`. Marks are the one record that is not published.

No dealt card is stored: `cards.py` derives it from the room's key, the round and the seat's number.
Before adding a field, read `store/rooms/formats.py`.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, TypeVar

from msgspec import Struct

from iconix.game.cards import Layout
from iconix.protocol.refusals import Refusal
from iconix.protocol.shapes import SIDE, DeckRef, Pattern, RoomSettings

# All that `beat.is_plain_call` needs, and that such a call reads.
CALL_RECORDS = ("control", "calls", "deal", "progress")

# The phase but for a pause. The stages of a round, each with its own goal, are counted in `Calls.stage`.
Stage = Literal["lobby", "playing", "over"]
# `left` keeps a seat's number, name, points and marks for its return.
Role = Literal["seated", "watching", "left", "banned"]


class Record(Struct, frozen=True, kw_only=True, gc=False, omit_defaults=True):
    pass


class Saved(Record, frozen=True, kw_only=True):
    """`keys` are hashes of the host keys. `owner` was the last to save the game or open it with one."""

    owner: str
    keys: tuple[str, ...] = ()
    title: str = ""
    logo: str = ""
    starts_at: int = 0


class Control(Record, frozen=True, kw_only=True):
    """`key` is the secret behind the cards. `sitting_out` hosts this round without one.

    `host` is "" at a public table, and in a saved game that its host has left. `rounds_before` counts the
    rounds of earlier sessions. The moderators' key is derived from `moderator_salt`. The store sets `format`.
    """

    format: int = 0
    stage: Stage
    round: int
    host: str
    settings: RoomSettings
    deck: DeckRef
    share_url: str
    key: str
    screen_key: str
    sitting_out: str | None = None
    saved: Saved | None = None
    asleep_since: int | None = None
    session: int = 1
    rounds_before: int = 0
    moderator_salt: str = ""
    public: bool = False

    @property
    def asleep(self) -> bool:
        return self.asleep_since is not None

    @property
    def layout(self) -> Layout:
        return Layout(self.deck.size, self.settings.board_size)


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


class Terms(Record, frozen=True, kw_only=True):
    """What a round is played with. Its result and its report keep these, whatever is chosen after it.

    `serial` counts rounds through all sessions, and `goals` has the patterns of each stage. At the deal,
    `at`, there were `printed` cards and seats up to `numbered`. `chosen` is for `hands.py`.
    """

    serial: int
    deck: DeckRef
    goals: tuple[tuple[Pattern, ...], ...]
    side: int = SIDE
    boards: int = 1
    at: int = 0
    printed: int = 0
    numbered: int = 0
    chosen: tuple[int, ...] = ()

    @property
    def layout(self) -> Layout:
        return Layout(self.deck.size, self.side)


class BotPlan(Record, frozen=True, kw_only=True):
    """For each stage, the call by which the bot needs 0, 1, 2... more cards; nothing once it has won it."""

    id: str
    stages: tuple[tuple[int, ...], ...]


class Deal(Record, frozen=True, kw_only=True):
    """The round's calls, all fixed at its start: a Redis that lost its last second repeats the same one.

    The lobby has no `terms`.
    """

    order: tuple[int, ...] = ()
    salt: str = ""
    terms: Terms | None = None
    bots: tuple[BotPlan, ...] = ()


class Roster(Record, frozen=True, kw_only=True):
    """`known` counts the members in every role. `numbered` is the last seat number given."""

    seated: int = 0
    watching: int = 0
    known: int = 0
    numbered: int = 0


class Paper(Record, frozen=True, kw_only=True):
    """The printed cards of the deck and board that are chosen now."""

    ids: tuple[str, ...] = ()


class Printing(Record, frozen=True, kw_only=True):
    deck: DeckRef
    side: int
    ids: tuple[str, ...]


class Printings(Record, frozen=True, kw_only=True):
    """The printed cards of decks and boards that were chosen earlier, oldest first."""

    earlier: tuple[Printing, ...] = ()


class Win(Record, frozen=True, kw_only=True):
    """A valid claim. `number` is the seat's, or the printed card's. `turn` orders those not in `Results`."""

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


class Member(Record, frozen=True, kw_only=True):
    """`stamp` orders a token's connections, and `lease` is that of the gateway that holds the newest.

    On someone who is not seated, `away_since` says that they lost a seat which they had not given up.
    `browser` is a keyed hash.
    """

    id: str
    role: Role
    name: str = ""
    number: int = 0
    ready: bool = False
    points: int = 0
    stamp: int = 0
    lease: str = ""
    away_since: int | None = None
    sat_at: int = 0
    browser: str = ""
    bot: bool = False


class Traits(Record, frozen=True, kw_only=True):
    """What few members have. `screen` came with the host's key, and is still `banned` if it was before.

    `moderator` is the salt of the key that was shown. `lost_card` is a round, and the number that was lost.
    """

    screen: bool = False
    banned: bool = False
    hosted: bool = False
    moderator: str = ""
    name_hidden: bool = False
    avatar: int | None = None
    lost_card: tuple[int, int] | None = None


class Marks(Record, frozen=True, kw_only=True):
    """Each board has `BOARD_BITS` of `cells`. `past` is text, so a mark only copies it: see `history`."""

    round: int = 0
    cells: int = 0
    past: str = ""


class Choice(Record, frozen=True, kw_only=True):
    """From the round with the serial `since`: `count` boards (0 for all allowed), with these first."""

    since: int
    deck: str
    layout: Layout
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


class Passers(Record, frozen=True, kw_only=True):
    """The latecomers from one address who looked at their card and went: see `vacancies.py`."""

    round: int = 0
    players: tuple[str, ...] = ()


class Near(Record, frozen=True, kw_only=True):
    """The fewest cards that a player has been `missing` in a stage."""

    round: int
    stage: int
    missing: int


class Progress(Record, frozen=True, kw_only=True):
    round: int = 0
    stage: int = 1
    one_away: int = 0


class Played(Record, frozen=True, kw_only=True):
    """A round, for the report. `numbers` are the seats that had cards at its end."""

    round: int
    terms: Terms
    ended_at: int
    called: tuple[int, ...]
    numbers: tuple[int, ...]
    wins: tuple[Win, ...]


BOARD_BITS = 25

# Each is followed by a player's id, a hash or a round's number.
MEMBER = "member:"
MARKS = "marks:"
TRAITS = "traits:"
CLAIMS = "claims:"
CHOICES = "choices:"
KEEPER = "keeper:"
PASSERS = "passers:"
NEAR = "near:"
PLAYED = "played:"

KINDS: dict[str, type[Record]] = {
    kind.__name__.lower(): kind
    for kind in (
        *(Control, Calls, Deal, Roster, Paper, Printings, Results, Tally, Progress),
        *(Member, Marks, Traits, Claims, Choices, Keeper, Passers, Near, Played),
    )
}

NO_TRAITS = Traits()

R = TypeVar("R", bound=Record)


@cache
def _empty(kind: type[R]) -> R:
    return kind()


def chosen_terms(control: Control, rounds_ahead: int = 0) -> Terms:
    """As the settings stand now."""
    settings = control.settings
    return Terms(
        serial=control.rounds_before + control.round + rounds_ahead,
        deck=control.deck,
        goals=settings.stages or (settings.pattern,),
        side=settings.board_size,
        boards=settings.boards,
    )


class Records:
    """Typed reading of a room's records."""

    __slots__ = ()

    code: str

    def get(self, field: str) -> Record | None:
        raise NotImplementedError

    def members(self) -> Iterable[Member]:
        raise NotImplementedError

    def fields(self, prefix: str) -> list[str]:
        """The fields of one kind, other than members and marks."""
        raise NotImplementedError

    def peek(self, field: str) -> Record | None:
        """`get`, for what may be a moment out of date without harm."""
        return self.get(field)

    def all_of(self, prefix: str, kind: type[R]) -> list[R]:
        return [record for field in self.fields(prefix) if isinstance(record := self.peek(field), kind)]

    def _or_empty(self, field: str, kind: type[R]) -> R:
        record = self.get(field)
        return record if isinstance(record, kind) else _empty(kind)

    @property
    def exists(self) -> bool:
        return self.get("control") is not None

    @property
    def control(self) -> Control:
        record = self.get("control")
        if not isinstance(record, Control):
            raise Refusal("no_such_room")
        return record

    @property
    def calls(self) -> Calls:
        return self._or_empty("calls", Calls)

    @property
    def deal(self) -> Deal:
        return self._or_empty("deal", Deal)

    @property
    def roster(self) -> Roster:
        return self._or_empty("roster", Roster)

    @property
    def rough_roster(self) -> Roster:
        """Unguarded: in a crowd the roster never stands still, and a guard on it may never hold."""
        record = self.peek("roster")
        return record if isinstance(record, Roster) else Roster()

    @property
    def paper(self) -> Paper:
        return self._or_empty("paper", Paper)

    @property
    def results(self) -> Results:
        return self._or_empty("results", Results)

    @property
    def printings(self) -> Printings:
        return self._or_empty("printings", Printings)

    @property
    def terms(self) -> Terms:
        """Those of the round on show. Its deck and board come from here, and from nowhere else."""
        control = self.control
        return (control.stage != "lobby" and self.deal.terms) or chosen_terms(control)

    @property
    def called(self) -> tuple[int, ...]:
        """The icons that count for a claim. One whose clue is open is among them."""
        return self.deal.order[: self.calls.count]

    @property
    def answered(self) -> tuple[int, ...]:
        """The icons that may be shown."""
        return self.deal.order[: self.calls.answered]

    def traits(self, player: str) -> Traits:
        """Unguarded: they are only written with their member, which is."""
        record = self.peek(TRAITS + player)
        return record if isinstance(record, Traits) else NO_TRAITS

    def choices(self, player: str) -> Choices:
        return self._or_empty(CHOICES + player, Choices)

    def member(self, player: str) -> Member | None:
        record = self.get(MEMBER + player)
        return record if isinstance(record, Member) else None

    def seat(self, player: str) -> Member | None:
        member = self.member(player)
        return member if member and member.role == "seated" else None

    def seats(self) -> list[Member]:
        return [member for member in self.members() if member.role == "seated"]

    def marked(self, player: str) -> int:
        """The player's marks in this round, as a mask of cells."""
        marks = self.get(MARKS + player)
        return marks.cells if isinstance(marks, Marks) and marks.round == self.control.round else 0


class Room(Records):
    """A copy of a room, whole or in part, with the revision that each record had in Redis.

    `foreign` is for the store: the stored form of each record that has fields unknown to this release.
    """

    __slots__ = ("_members", "_others", "_records", "_seats", "code", "foreign", "position", "revisions")

    def __init__(self, code: str, position: str = "") -> None:
        self.code = code
        self.position = position
        self.revisions: dict[str, str] = {}
        self.foreign: dict[str, bytes] = {}
        self._records: dict[str, Record] = {}
        self._members: dict[str, Member] = {}
        # Kept apart, so that listing the seats costs nothing for each watcher.
        self._seats: dict[str, Member] = {}
        self._others: dict[str, None] = {}

    def _tables(self) -> tuple[dict[str, Any], ...]:
        return self._records, self._members, self._seats, self._others, self.revisions, self.foreign

    def get(self, field: str) -> Record | None:
        return self._records.get(field)

    def members(self) -> Iterable[Member]:
        return self._members.values()

    def seats(self) -> list[Member]:
        return list(self._seats.values())

    def fields(self, prefix: str) -> list[str]:
        return [field for field in self._others if field.startswith(prefix)]

    def copy(self) -> "Room":
        """The room as it is now, whatever happens to this one later."""
        copy = Room(self.code, self.position)
        for theirs, ours in zip(copy._tables(), self._tables(), strict=True):
            theirs.update(ours)
        return copy

    def clear(self) -> None:
        for table in self._tables():
            table.clear()

    def set(self, field: str, record: Record | None, revision: str = "") -> None:
        if record is None:
            for table in self._tables():
                table.pop(field, None)
            return
        self._records[field] = record
        self.revisions[field] = revision
        self.foreign.pop(field, None)
        if isinstance(record, Member):
            self._members[field] = record
            if record.role == "seated":
                self._seats[field] = record
            else:
                self._seats.pop(field, None)
        elif not isinstance(record, Marks):
            self._others[field] = None
