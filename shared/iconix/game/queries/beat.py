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
# At a public table: the time for a round's result, and for a match's podium.
BETWEEN_ROUNDS_MS = 6000
BETWEEN_MATCHES_MS = 12_000
# Either is cut short for someone who sits down: they hear a call within ten seconds, a late timer included.
NEWCOMER_WAITS_MS = 9500


def phase(control: Control, calls: Calls) -> Phase:
    return "paused" if calls.paused and calls.state(control) not in ("idle", "tie") else control.status


def interval(control: Control, calls: Calls) -> int | None:
    """From a clue to its answer, a call to the next, or the last to the end. None when the host acts next."""
    speed = control.settings.call_speed
    if calls.state(control) == "asking":
        return control.settings.answer_after_ms or None
    if control.picked:
        return None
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
    control, calls = room.control, room.calls
    if not control.public or control.status != "over":
        return None
    ends_match = control.match_played >= control.settings.match_rounds
    at = calls.beat + (BETWEEN_MATCHES_MS if ends_match else BETWEEN_ROUNDS_MS)
    if calls.awaited_since is None:
        return at
    return min(at, calls.awaited_since + NEWCOMER_WAITS_MS - control.settings.call_speed)


def until_next_round(room: Records, now: int) -> int | None:
    at = next_round_at(room)
    return None if at is None else max(0, at - now)
