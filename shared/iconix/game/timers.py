"""A room's timers. No rule sets one: each follows from the room's records, and the store asks what changed.

To add a timed rule, write when it is due and what it does, and list it in `TIMED`. What it does must change
when it is due, or it fires again at once.
"""

from collections.abc import Callable
from typing import NamedTuple

from iconix.game.hosting import tables
from iconix.game.queries import beat
from iconix.game.round import bot_plans, bots, clock
from iconix.game.seating import absences
from iconix.game.seating.absences import Awaited
from iconix.game.state.draft import Draft
from iconix.game.state.people import MEMBER, Member
from iconix.game.state.room import Records


class Timed(NamedTuple):
    """`due` gives a time, or None, from `records` alone. It is asked again only when one of them changes."""

    records: tuple[str, ...]
    due: Callable[[Records], int | None]
    fire: Callable[[Draft], None]


CALL = "call"
TIMED = {
    CALL: Timed(("control", "calls"), clock.due, clock.go_on),
    "bots": Timed(("control", "calls", "deal"), bot_plans.claim_due, bots.claim),
    "deal": Timed(("control", "calls"), beat.next_round_at, tables.next_round),
}
# With a player's id: the end of that player's grace period.
AWAY = "away:"

# All that a plain call reads, and all that is needed to set the timers after it.
CALL_RECORDS = tuple(
    sorted({"deal", "progress"}.union(*(each.records for each in TIMED.values() if "calls" in each.records)))
)


def is_plain_call(room: Records) -> bool:
    """Whether the call timer stands for a call or an answer."""
    return room.exists and room.call_state in ("calling", "asking")


def is_known(name: str) -> bool:
    """False for a later release's timer, which is left to its callers."""
    return name in TIMED or name.startswith(AWAY)


def due(room: Records, name: str, grace_ms: int) -> int | None:
    """When a timer should fire, or None if the room needs no such timer."""
    if not room.exists:
        return None
    if name in TIMED:
        return TIMED[name].due(room)
    return Awaited.under(room.control).until(room.member(name.removeprefix(AWAY)), grace_ms)


def names(room: Records) -> list[str]:
    """Every timer that the room may have."""
    return [*TIMED, *(AWAY + member.id for member in room.members() if member.away_since is not None)]


def fire(draft: Draft, name: str) -> None:
    """Firing a timer early or twice is harmless."""
    if not is_known(name):
        return
    draft.fired.add(name)
    at = due(draft, name, draft.limits.grace_ms)
    if at is None or draft.now < at:
        return
    if name in TIMED:
        TIMED[name].fire(draft)
    else:
        absences.give_up_on(draft, name.removeprefix(AWAY))


def changes(draft: Draft) -> dict[str, int | None]:
    """The timers that a draft moves or removes. What they follow from is guarded.

    Only what was written is looked at, so a join costs the same in a room of any size.
    """
    before, written, grace_ms = draft.room, draft.writes.keys(), draft.limits.grace_ms
    if draft.ended:
        return dict.fromkeys((*names(before), *draft.fired))
    touched = [name for name, timed in TIMED.items() if not written.isdisjoint(timed.records)]
    touched += [
        AWAY + field.removeprefix(MEMBER)
        for field, record in draft.writes.items()
        if _is_away(record) or _is_away(before.get(field))
    ]
    found = {name: due(draft, name, grace_ms) for name in (*touched, *draft.fired)}
    moved = {
        name: at for name, at in found.items() if name in draft.fired or at != due(before, name, grace_ms)
    }
    if "control" in written and before.exists:
        awaited = Awaited.under(draft.control)
        if awaited != Awaited.under(before.control):
            # Unguarded: whoever drops meanwhile guards `control`, and a needless timer is harmless.
            moved |= {
                AWAY + seat.id: awaited.until(seat, grace_ms) for seat in draft.seats() if _is_away(seat)
            }
    return moved


def _is_away(record: object) -> bool:
    return isinstance(record, Member) and record.role == "seated" and record.away_since is not None
