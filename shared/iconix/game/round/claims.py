"""Claims, their tie windows, and the end of the deck."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from iconix.game.boards import patterns
from iconix.game.queries import hands, wins
from iconix.game.round import calling, marking, prizes
from iconix.game.seating import members
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.state.results import CLAIMS, Claims, Win, Window
from iconix.game.views import outcomes, people
from iconix.protocol import commands, events
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Claimed, Reply

# So that a crowd in first place does not hide the other places.
_LISTED_OF_EACH_PLACE = 3

# What a claim wins in a stage, or a refusal.
Judge = Callable[[int], Win]


def claim_once(draft: Draft, seat: Member, command: commands.Claim) -> Reply:
    """A claim that names its stage is safe to repeat, also after the round has moved on."""
    earlier = earlier_claim(draft, seat.id, command.stage) if command.stage else None
    return earlier or claim(draft, seat, command)


def claim(draft: Draft, seat: Member, _: commands.Claim) -> Reply:
    if _closed_since_arrival(draft) is None or seat.id == draft.control.sitting_out:
        marking.require_board(draft, seat)
    return settle(draft, seat.id, partial(_judge, draft, seat), _closed_since_arrival(draft))


def _judge(draft: Draft, seat: Member, stage: int) -> Win:
    if win := best_win(draft, seat, stage, hands.covered(draft, seat, draft.called)):
        return win
    were_all_called = hands.covered(draft, seat, draft.deal.order)
    raise Refusal("not_called" if best_win(draft, seat, stage, were_all_called) else "no_pattern")


def best_win(draft: Draft, seat: Member, stage: int, covered: list[int]) -> Win | None:
    """With the first board whose covered cells complete the stage's goal."""
    terms = draft.terms
    for board, cells in enumerate(covered):
        won, lit = patterns.completed(terms.ways(stage), cells)
        if won:
            return Win(
                id=seat.id,
                name=seat.name,
                number=seat.number,
                bot=seat.bot,
                private=seat.private,
                paper=False,
                wins=won,
                cells=lit,
                place=0,
                stage=stage,
                board=board,
            )
    return None


def settle(draft: Draft, claimant: str, judge: Judge, window: Window | None) -> Claimed:
    """Decide a claim as of its arrival, however long it then waited, or as one of a closed `window`."""
    if earlier := earlier_claim(draft, claimant, window.stage if window else None):
        return earlier
    if window:
        win = replace(judge(window.stage), place=window.place)
        # The place has been announced without this winner.
        draft.tell("state", to=None if _credit(draft, win) else win.id)
        return _reply(win)
    close_window_if_due(draft)
    calling.running(draft)
    return accept(draft, judge(draft.calls.stage))


def close_window_if_due(draft: Draft) -> None:
    """The caller closes a window, but a claim must not gain from a caller that is late."""
    closes_at = draft.calls.closes_at
    if closes_at is not None and _arrival(draft) >= closes_at:
        prizes.close_place(draft)


def _arrival(draft: Draft) -> int:
    return min(draft.actor.arrived or draft.now, draft.now)


def last_window(draft: Draft) -> Window | None:
    """One that closed since the last call. After another, there is no telling what a claim would win."""
    window = wins.tally(draft).last_window
    return window if window and window.calls == draft.calls.count else None


def _closed_since_arrival(draft: Draft) -> Window | None:
    window = last_window(draft)
    return window if window and _arrival(draft) < window.closed_at else None


def earlier_claim(draft: Draft, claimant: str, stage: int | None = None) -> Claimed | None:
    """The reply to a repeated claim, in this stage or the one given."""
    stage = stage or draft.calls.stage
    return next((_reply(win) for win in wins.of(draft, claimant) if win.stage == stage), None)


def _reply(win: Win) -> Claimed:
    return Claimed(wins=win.wins, place=win.place, stage=win.stage)


def _credit(draft: Draft, win: Win) -> bool:
    """Store the win and its points, and say whether it is listed."""
    if not win.paper and (seat := draft.seat(win.id)):
        points = seat.points + wins.points(draft, win)
        members.update(draft, replace(seat, points=points))
        draft.tell(events.ClaimAccepted(win=outcomes.own_win(draft, win), points=points), to=seat.id)
    return _store(draft, win)


def _store(draft: Draft, win: Win) -> bool:
    """Store a win, and say whether it is listed."""
    results = draft.results
    sharers = sum(wins.prize(other) == wins.prize(win) for other in results.claims)
    if len(results.claims) < wins.LISTED or sharers < _LISTED_OF_EACH_PLACE:
        draft.put("results", replace(results, claims=tuple(sorted((*results.claims, win), key=wins.prize))))
        return True
    unlisted = wins.unlisted(draft)
    unlisted[wins.prize(win)] += 1
    own = (*wins.unlisted_of(draft, win.id), replace(win, turn=unlisted[wins.prize(win)]))
    draft.put(CLAIMS + win.id, Claims(round=draft.control.round, wins=own))
    draft.put("tally", replace(wins.tally(draft), unlisted=tuple((*key, n) for key, n in unlisted.items())))
    return False


def accept(draft: Draft, win: Win) -> Claimed:
    # The winning board is about to be shown, and the answer with it.
    calling.answer(draft, draft.now)
    control, calls = draft.control, draft.calls
    win = replace(win, place=draft.results.decided + 1)
    _credit(draft, win)
    if draft.call_state != "tie":
        if window := control.settings.tie_window_ms:
            calling.set_calls(draft, calls.with_tie(draft.now + window))
            if calls.paused:
                draft.tell(events.Resumed(round=control.round, next_call_in_ms=None))
            draft.tell(
                events.TieOpened(round=control.round, name=people.name(draft, win), closes_in_ms=window)
            )
        else:
            prizes.close_place(draft)
    return _reply(win)


def end_round(draft: Draft, _: Member, __: commands.EndRound) -> Reply:
    if draft.control.status == "over":
        return DONE
    size, calls = calling.running(draft).deck.size, draft.calls
    if draft.call_state == "tie":
        raise Refusal("tie_open")
    if calls.count < size and not draft.control.picked:
        raise Refusal("cards_left")
    calling.answer(draft, draft.now)
    prizes.finish(draft)
    return DONE
