"""A round: its start, the calls and pauses."""

from msgspec.structs import replace

from iconix.game.queries import beat, nearness
from iconix.game.round import dealing
from iconix.game.state.calls import Calls
from iconix.game.state.control import Control
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.views import people
from iconix.protocol import commands, events
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply, Reviewed


def running(draft: Draft) -> Control:
    """The control record of a round that is playing or paused, or a refusal."""
    control = draft.control
    if control.status != "playing":
        raise Refusal("not_started" if control.status == "lobby" else "round_over")
    return control


def set_calls(draft: Draft, calls: Calls) -> int | None:
    """Write the calls, and give the time to the next."""
    control = draft.control
    calls = beat.on_tick(control, calls, draft.limits.tick_ms)
    draft.put("calls", calls)
    return beat.remaining(control, calls, draft.now)


def start(draft: Draft, _: Member, command: commands.Start) -> Reply:
    if draft.control.status != "lobby":
        raise Refusal("already_started")
    if not command.force and people.waiting(draft, draft.seats()):
        raise Refusal("not_ready")
    return _deal(draft, command)


def restart(draft: Draft, _: Member, command: commands.Restart) -> Reply:
    if draft.control.status == "lobby":
        raise Refusal("not_started")
    return _deal(draft, command)


def _deal(draft: Draft, command: commands.Start | commands.Restart) -> Reply:
    dealing.put_round_away(draft)
    if command.call_speed is not None:
        control = draft.control
        draft.put(
            "control", replace(control, settings=replace(control.settings, call_speed=command.call_speed))
        )
    dealing.deal(draft)
    return DONE


def call(draft: Draft, at: int, *, held: bool = False) -> None:
    """Call the next card, or its clue, and start the next interval `at` that time."""
    answer(draft, at)
    control, calls = draft.control, draft.calls
    as_clue = control.settings.call_by != "card"
    wait = set_calls(draft, calls := calls.with_call(at, as_clue=as_clue, held=held))
    if as_clue:
        card = draft.called[-1]
        draft.tell(events.ClueCalled(round=control.round, number=calls.count, card=card, answer_in_ms=wait))
    else:
        _show_card(draft, wait)


def answer(draft: Draft, at: int) -> None:
    """Show the answer to the open clue, if there is one."""
    if draft.call_state == "asking":
        _show_card(draft, set_calls(draft, draft.calls.with_answer(at)))


def _show_card(draft: Draft, wait: int | None) -> None:
    draft.tell(
        events.CardCalled(
            round=draft.control.round,
            number=draft.calls.count,
            card=draft.called[-1],
            next_call_in_ms=wait,
            one_away=nearness.one_away(draft),
            rivals=nearness.of_bots(draft),
        )
    )


def show_answer(draft: Draft, _: Member, command: commands.ShowAnswer) -> Reply:
    running(draft)
    if command.number in (None, draft.calls.count):
        answer(draft, draft.now)
    return DONE


def call_next(draft: Draft, _: Member, command: commands.CallNext) -> Reply:
    size, calls = running(draft).deck.size, draft.calls
    if command.number is not None and command.number <= calls.count:
        return DONE
    if command.number is not None and command.number > calls.count + 1:
        raise Refusal("call_ahead")
    if draft.call_state == "tie":
        raise Refusal("tie_open")
    if calls.count == size:
        raise Refusal("deck_empty")
    # Printed boards take time to check.
    on_paper = draft.paper.ids or draft.control.settings.paper_boards
    call(draft, draft.now, held=calls.count + 1 == size and bool(command.hold or on_paper))
    return DONE


def pause(draft: Draft, _: Member, __: commands.Pause | commands.Review) -> Reply:
    control, calls = running(draft), draft.calls
    if draft.call_state == "tie":
        raise Refusal("tie_open")
    if not calls.paused:
        wait = set_calls(draft, calls.with_pause(draft.now))
        draft.tell(events.Paused(round=control.round, next_call_in_ms=wait))
    return DONE


def pause_or_hold(draft: Draft, host: Member, command: commands.Pause) -> Reply:
    if not command.after_tie or draft.call_state != "tie":
        return pause(draft, host, command)
    set_calls(draft, draft.calls.with_pause(draft.now))
    return DONE


def resume(draft: Draft, _: Member, __: commands.Resume) -> Reply:
    control, calls = running(draft), draft.calls
    if calls.paused:
        elapsed = min(calls.elapsed(draft.now), beat.interval(control, calls) or 0)
        wait = set_calls(draft, calls.without_pause(draft.now, elapsed))
        if draft.call_state != "tie":
            draft.tell(events.Resumed(round=control.round, next_call_in_ms=wait))
    return DONE


def review(draft: Draft, host: Member, command: commands.Review) -> Reply:
    if draft.control.status != "over":
        pause(draft, host, command)
    draft.tell(events.ReviewList(called_cards=draft.answered), to=host.id)
    return Reviewed(called_cards=draft.answered)
