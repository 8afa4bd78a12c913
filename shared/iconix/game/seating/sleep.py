"""A saved game with no host sleeps: it makes no calls and sets no timers, and people may wait in it."""

from msgspec.structs import replace

from iconix.game.queries import permissions
from iconix.game.seating import members
from iconix.game.state.draft import Draft


def fall_asleep(draft: Draft) -> None:
    """A round is paused, so a host whose laptop shut for a while finds it as it was."""
    draft.put("control", replace(draft.control, asleep_since=draft.now))
    if draft.call_state != "idle":
        draft.put("calls", draft.calls.with_pause(draft.now))
    for seat in draft.seats():
        if seat.away_since is not None and not permissions.is_host(draft, seat.id):
            members.release(draft, seat)
    draft.tell("state")


def wake(draft: Draft) -> None:
    if draft.control.asleep:
        draft.put("control", replace(draft.control, asleep_since=None))
        draft.tell("state")
