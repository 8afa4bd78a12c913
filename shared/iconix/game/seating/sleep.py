"""A saved game with no host sleeps: it makes no calls and sets no timers, and people may wait in it."""

from msgspec.structs import replace

from iconix.game.queries import permissions
from iconix.game.seating import members
from iconix.game.state.draft import Draft
from iconix.protocol.events import room_ended

# After a longer sleep than this, the round and the lock that were left are no longer anyone's.
_SAME_SITTING_MS = 3_600_000


def fall_asleep(draft: Draft) -> None:
    """A round is paused, so a host whose laptop shut for a while finds it as it was."""
    draft.put("control", replace(draft.control, asleep_since=draft.now))
    if draft.call_state != "idle" and not draft.control.picked:
        draft.put("calls", draft.calls.with_pause(draft.now))
    for seat in draft.seats():
        if seat.away_since is not None and not permissions.is_host(draft, seat.id):
            members.release(draft, seat)
    draft.tell("state")


def has_slept_long(draft: Draft) -> bool:
    since = draft.control.asleep_since
    return since is not None and draft.now - since > _SAME_SITTING_MS


def wake(draft: Draft, *, by_key: bool = False) -> None:
    """A lock is for one sitting. It holds only for a host whose own page is back soon."""
    control = draft.control
    if not control.asleep:
        return
    locked = control.settings.locked and not (by_key or has_slept_long(draft))
    draft.put(
        "control", replace(control, asleep_since=None, settings=replace(control.settings, locked=locked))
    )
    for member in [member for member in draft.members() if draft.traits(member.id).waits_at_lock]:
        members.set_traits(draft, member.id, waits_at_lock=False)
        if locked and member.role in ("seated", "watching"):
            draft.tell(room_ended("locked"), to=member.id)
            members.release(draft, replace(member, away_since=None))
    draft.tell("state")
