"""Changes to a room that are decided but not yet committed, with a record of what they were decided from."""

from collections.abc import Iterable
from random import Random
from typing import Literal, NamedTuple

from iconix.game.state.actions import NOBODY
from iconix.game.state.control import Control
from iconix.game.state.marks import MARKS
from iconix.game.state.people import MEMBER, Member
from iconix.game.state.record import Record
from iconix.game.state.room import Records, Room
from iconix.protocol.events import Event


class Limits(NamedTuple):
    """`tick_ms` is how often callers look for due timers."""

    max_players: int = 2000
    max_watchers: int = 10000
    grace_ms: int = 120_000
    tick_ms: int = 1


# What differs for each receiver is only named, and each gateway makes it from its copy of the room.
Cue = Literal["cards", "state"]


class Note(NamedTuple):
    """Something to send, `to` one player or else to the whole room."""

    to: str | None
    what: Event | Cue


Checkpoint = tuple[dict[str, Record | None], int, bool]


class Draft(Records):
    """The room with the changes so far laid over it. The room itself is never changed.

    The commit holds only if every record in `reads` is still as it was read. `scanned` says that a decision
    looked through all members, which asks for a copy no older than the command but guards none of them.
    """

    __slots__ = (
        "_control",
        "actor",
        "code",
        "ended",
        "fired",
        "limits",
        "notes",
        "now",
        "random",
        "reads",
        "room",
        "scanned",
        "taken_names",
        "writes",
    )

    def __init__(self, room: Room, now: int, limits: Limits, random: Random) -> None:
        self.room = room
        self.code = room.code
        self.now = now
        self._control: Control | None = None
        # Whose action is being decided.
        self.actor = NOBODY
        self.limits = limits
        self.random = random
        self.reads: set[str] = set()
        self.scanned = False
        self.writes: dict[str, Record | None] = {}
        # The timers that a caller has taken, and that the commit must therefore set again or remove.
        self.fired: set[str] = set()
        self.notes: list[Note] = []
        self.ended = False
        # Kept by `seats.py`, so that a batch of joins and renames looks through the names once.
        self.taken_names: set[str] | None = None

    def get(self, field: str) -> Record | None:
        if field in self.writes:
            return self.writes[field]
        self.reads.add(field)
        return self.room.get(field)

    @property
    def control(self) -> Control:
        # Kept once read, since every check of a mark asks for it.
        if self._control is None:
            self._control = super().control
        return self._control

    def peek(self, field: str) -> Record | None:
        return self.writes[field] if field in self.writes else self.room.get(field)

    def members(self) -> Iterable[Member]:
        self.scanned = True
        return self.members_as_known()

    def members_as_known(self) -> Iterable[Member]:
        """For a scan that needs no fresh copy, such as one that the guard on the roster covers."""
        if not self.writes:
            return self.room.members()
        written = {field.removeprefix(MEMBER) for field in self.writes if field.startswith(MEMBER)}
        kept = [member for member in self.room.members() if member.id not in written]
        return kept + [record for record in self.writes.values() if isinstance(record, Member)]

    def fields(self, prefix: str) -> list[str]:
        kept = [field for field in self.room.fields(prefix) if field not in self.writes]
        return kept + [field for field, record in self.writes.items() if record and field.startswith(prefix)]

    def put(self, field: str, record: Record | None) -> None:
        """Write a record, or with None delete it. Whatever is written is also guarded."""
        self.reads.add(field)
        self.writes[field] = record
        if field == "control":
            self._control = None

    def erase(self, *fields: str) -> None:
        """Delete those of the records that exist."""
        for field in fields:
            if self.get(field) is not None:
                self.put(field, None)

    def discard_marks(self, player: str) -> None:
        """With no guard: a copy has only its own gateway's marks, and a mark cannot outlive its member."""
        self.writes[MARKS + player] = None

    def checkpoint(self) -> Checkpoint:
        return self.writes.copy(), len(self.notes), self.ended

    def restore(self, checkpoint: Checkpoint) -> None:
        """Take back every change since the checkpoint. What was read stays guarded: a refusal rests on it."""
        if self.writes != checkpoint[0]:
            self.taken_names = self._control = None
        self.writes, told, self.ended = checkpoint
        del self.notes[told:]

    def tell(self, what: Event | Cue, to: str | None = None) -> None:
        self.notes.append(Note(to, what))

    def secret(self, size: int) -> str:
        return self.random.randbytes(size).hex()
