"""How a round goes on and ends: closing a place, the next stage, and the result."""

from msgspec.structs import replace

from iconix.game.queries import beat, wins
from iconix.game.round import bot_plans, calling
from iconix.game.state.actions import BOTS_TIMER, DEAL_TIMER
from iconix.game.state.calls import Calls
from iconix.game.state.draft import Draft
from iconix.game.state.results import Window
from iconix.game.views import outcomes
from iconix.protocol import events


def _stage_is_won(draft: Draft) -> bool:
    """Whether the place just closed is the stage's last, or nobody is left to win another."""
    control, stage = draft.control, draft.calls.stage
    if draft.results.decided >= control.settings.places:
        return True
    boards = draft.roster.seated + len(draft.paper.ids)
    # Settled by counts where it can be, since looking at each winner's seat guards them all.
    if boards - 1 > sum(count for (won_in, _), count in wins.counts(draft).items() if won_in == stage):
        return False
    won = [win for win in wins.every(draft) if win.stage == stage]
    done = {win.id for win in won if not win.paper} | {control.sitting_out or ""}
    return boards == sum(draft.seat(player) is not None for player in done) + sum(win.paper for win in won)


def close_place(draft: Draft) -> None:
    results, calls = draft.results, draft.calls
    stage, place, tied = calls.stage, results.decided + 1, calls.closes_at is not None
    draft.put("results", replace(results, decided=place))
    if calls.closes_at is not None:
        window = Window(closed_at=calls.closes_at, calls=calls.count, stage=stage, place=place)
        draft.put("tally", replace(wins.tally(draft), last_window=window))
    if _stage_is_won(draft):
        if stage == len(draft.terms.goals):
            finish(draft)
            return
        draft.put("results", replace(results, decided=0))
        calls = replace(calls, stage=stage + 1)
    # After a window the room gets a whole interval to see who won. One that opened in a pause ends in it.
    paused = calls.paused_at is not None
    if tied or calls.stage > stage or calls.count == draft.control.deck.size:
        calls = replace(calls, beat=draft.now, paused_at=draft.now if paused else None, closes_at=None)
    wait = calling.set_calls(draft, calls)
    bot_plans.set_timer(draft)
    told = outcomes.announcement(draft, [win for win in results.claims if wins.prize(win) == (stage, place)])
    draft.tell(
        events.PlaceWon(stage=stage, place=place, next_call_in_ms=wait, goal=outcomes.goal(draft), **told)
    )
    if tied and paused:
        draft.tell(events.Paused(round=draft.control.round, next_call_in_ms=wait))


def finish(draft: Draft) -> None:
    control, calls = draft.control, draft.calls
    draft.put("control", replace(control, status="over"))
    calling.set_calls(draft, Calls(count=calls.count, beat=draft.now, stage=calls.stage))
    if draft.deal.bots:
        draft.timers[BOTS_TIMER] = None
    if control.public:
        draft.timers[DEAL_TIMER] = draft.now + beat.BETWEEN_ROUNDS_MS
    if draft.results.claims:
        draft.tell(outcomes.result(draft, draft.now))
    else:
        draft.tell(events.DeckExhausted(round=control.round))
    draft.tell(events.RoundRevealed(proof=outcomes.proof(draft)))
