"""When the next thing is due in a round."""

from msgspec.structs import replace

from iconix.game.state.calls import Calls
from iconix.game.state.control import Control
from iconix.game.state.room import Records
from iconix.protocol.shapes import Phase

# After the last call, so that its card can still win.
LAST_CHANCE_MS = 5000
# A call later than this starts a new beat. Keeping the old one would make the next interval short.
CATCH_UP_MS = 500
# At a public table. With the wait for the first call, a newcomer hears one within ten seconds.
BETWEEN_ROUNDS_MS = 6000


def phase(control: Control, calls: Calls) -> Phase:
    return "paused" if calls.paused and calls.state(control) not in ("idle", "tie") else control.status


def interval(control: Control, calls: Calls) -> int | None:
    """From a clue to its answer, a call to the next, or the last to the end. None when the host acts next."""
    speed = control.settings.call_speed
    if calls.state(control) == "asking":
        return control.settings.answer_after_ms or None
    if calls.count < control.deck.size or (calls.held and not speed):
        return speed or None
    return max(speed, LAST_CHANCE_MS)


def on_tick(control: Control, calls: Calls, tick_ms: int) -> Calls:
    """With the interval begun a moment sooner, so that the next call is due just as a caller looks."""
    when = due(control, calls)
    if when is None or calls.state(control) == "tie" or calls.count == control.deck.size:
        return calls
    return replace(calls, beat=calls.beat - when % tick_ms) if when % tick_ms else calls


def due(control: Control, calls: Calls) -> int | None:
    """When the calls leave their state by themselves."""
    if calls.state(control) in ("idle", "tie"):
        return calls.closes_at
    wait = interval(control, calls)
    return None if wait is None or calls.paused else calls.beat + wait


def remaining(control: Control, calls: Calls, now: int) -> int | None:
    """What is left of the interval; a pause holds it still."""
    wait = interval(control, calls)
    if wait is None or calls.state(control) in ("idle", "tie"):
        return None
    return min(wait, max(0, wait - calls.elapsed(now)))


def next_round_at(room: Records) -> int | None:
    control = room.control
    return room.calls.beat + BETWEEN_ROUNDS_MS if control.public and control.status == "over" else None


def until_next_round(room: Records, now: int) -> int | None:
    at = next_round_at(room)
    return None if at is None else max(0, at - now)
