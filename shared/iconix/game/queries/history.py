"""What a room keeps of its session's rounds, for the host's report."""

from iconix.game.queries import wins
from iconix.game.state.marks import Marks
from iconix.game.state.people import Member
from iconix.game.state.record import Record
from iconix.game.state.results import PLAYED, Played
from iconix.game.state.room import Records
from iconix.protocol.shapes import DeckRef

ROUNDS_KEPT = 50
# Five rounds in which a whole room ties. Every process that reads the room reads these too.
WINS_KEPT = 10_000


def _last_beat(room: Records) -> int:
    return max(room.calls.beat, room.terms.at)


def has_played(room: Records, member: Member) -> bool:
    """Whether they had a board while the round on show was being called."""
    control = room.control
    if control.status == "lobby" or member.id == control.sitting_out:
        return False
    return member.left_in == control.round or (member.role == "seated" and member.sat_at <= _last_beat(room))


def present_round(room: Records) -> Played:
    return Played(
        round=room.control.round,
        terms=room.terms,
        ended_at=_last_beat(room),
        called=room.answered,
        asked=room.called[room.calls.answered :],
        numbers=tuple(member.number for member in room.members() if has_played(room, member)),
        wins=tuple(wins.decided(room, wins.every(room))),
    )


def earlier_rounds(room: Records) -> list[Played]:
    return sorted(room.all_of(PLAYED, Played), key=lambda played: played.round)


def fresh_marks(before: Record | None, this_round: int) -> Marks:
    """At a round's first mark the last round's go into `past`, as "ROUND:CELLS". A report needs no more."""
    past = [*before.past.split(), f"{before.round}:{before.cells:x}"] if isinstance(before, Marks) else []
    return Marks(round=this_round, past=" ".join(past[-ROUNDS_KEPT:]))


def marks_by_round(marks: Marks) -> dict[int, int]:
    past = (word.split(":") for word in marks.past.split())
    return {int(number): int(cells, 16) for number, cells in past} | {marks.round: marks.cells}


def decks_in_use(room: Records) -> set[DeckRef]:
    """Every edition that the room may still show."""
    printed = (printing.deck for printing in room.printings.earlier)
    return {
        room.control.deck,
        room.terms.deck,
        *printed,
        *(each.terms.deck for each in earlier_rounds(room)),
    }
