"""A room's records together, and how they are read."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from iconix.game.state.calls import Calls, CallState
from iconix.game.state.choices import CHOICES, Choices, Keeper
from iconix.game.state.control import Control
from iconix.game.state.deal import Deal, Terms, chosen_terms
from iconix.game.state.marks import MARKS, Marks, Near, Progress
from iconix.game.state.paper import Paper, Printings
from iconix.game.state.people import MEMBER, NO_TRAITS, TRAITS, Member, Roster, Traits
from iconix.game.state.record import Record
from iconix.game.state.results import Claims, Played, Results, Tally
from iconix.protocol.refusals import Refusal

KINDS: dict[str, type[Record]] = {
    kind.__name__.lower(): kind
    for kind in (
        *(Control, Calls, Deal, Roster, Paper, Printings, Results, Tally, Progress),
        *(Member, Marks, Traits, Claims, Choices, Keeper, Near, Played),
    )
}


R = TypeVar("R", bound=Record)


@cache
def _empty(kind: type[R]) -> R:
    return kind()


class Records:
    """Typed reading of a room's records."""

    __slots__ = ()

    code: str
    get: Callable[[str], Record | None]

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
    def call_state(self) -> CallState:
        return self.calls.state(self.control)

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
        return (control.status != "lobby" and self.deal.terms) or chosen_terms(control)

    @property
    def called(self) -> tuple[int, ...]:
        """The cards that count for a claim. One whose clue is open is among them."""
        return self.deal.order[: self.calls.count]

    @property
    def answered(self) -> tuple[int, ...]:
        """The cards that may be shown."""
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

    __slots__ = (
        "_members",
        "_others",
        "_records",
        "_seats",
        "code",
        "foreign",
        "get",
        "position",
        "revisions",
    )

    def __init__(self, code: str, position: str = "") -> None:
        self.code = code
        self.position = position
        self.revisions: dict[str, str] = {}
        self.foreign: dict[str, bytes] = {}
        self._records: dict[str, Record] = {}
        self.get = self._records.get
        self._members: dict[str, Member] = {}
        # Kept apart, so that listing the seats costs nothing for each watcher.
        self._seats: dict[str, Member] = {}
        self._others: dict[str, None] = {}

    def _tables(self) -> tuple[dict[str, Any], ...]:
        return self._records, self._members, self._seats, self._others, self.revisions, self.foreign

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
