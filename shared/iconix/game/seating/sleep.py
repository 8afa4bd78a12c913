"""A saved game with no host sleeps: it makes no calls and sets no timers, and people may wait in it."""

from msgspec.structs import replace

from iconix.game.queries import beat, permissions
from iconix.game.seating import members
from iconix.game.state.actions import AWAY_TIMER, BOTS_TIMER, CALL_TIMER
from iconix.game.state.draft import Draft


def fall_asleep(draft: Draft) -> None:
    """A round is paused, so a host whose laptop shut for a while finds it as it was."""
    control, calls = replace(draft.control, asleep_since=draft.now), draft.calls
    draft.put("control", control)
    if control.status == "playing":
        if calls.paused_at is None:
            draft.put("calls", replace(calls, paused_at=draft.now))
        draft.timers |= {CALL_TIMER: beat.due(control, draft.calls), BOTS_TIMER: None}
    for seat in draft.seats():
        if permissions.is_host(draft, seat.id):
            draft.timers[AWAY_TIMER + seat.id] = None
        elif seat.away_since is not None:
            members.release(draft, seat)
    draft.tell("state")


def wake(draft: Draft) -> None:
    if draft.control.asleep:
        draft.put("control", replace(draft.control, asleep_since=None))
        draft.tell("state")
