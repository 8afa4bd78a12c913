"""How a round goes on and ends: closing a place, the next stage, and the result."""

from msgspec.structs import replace

from iconix.game.queries import wins
from iconix.game.round import calling
from iconix.game.state.draft import Draft
from iconix.game.state.results import Window
from iconix.game.views import matches, outcomes
from iconix.protocol import events


def _stage_is_won(draft: Draft) -> bool:
    """Whether the place just closed is the stage's last, or nobody is left to win another."""
    control, stage = draft.control, draft.calls.stage
    if draft.results.decided >= control.settings.places:
        return True
    boards = draft.roster.seated + len(draft.paper.ids) + control.settings.paper_boards
    # Settled by counts where it can be, since looking at each winner's seat guards them all.
    if boards - 1 > sum(count for (won_in, _), count in wins.counts(draft).items() if won_in == stage):
        return False
    won = [win for win in wins.every(draft) if win.stage == stage]
    if any(win.cards for win in won):
        # Boards that were printed with no room may be more than this one was told of.
        return False
    done = {win.id for win in won if not win.paper} | {control.sitting_out or ""}
    return boards == sum(draft.seat(player) is not None for player in done) + sum(win.paper for win in won)


def close_place(draft: Draft) -> None:
    results, calls = draft.results, draft.calls
    stage, place, tied = calls.stage, results.decided + 1, draft.call_state == "tie"
    draft.put("results", replace(results, decided=place))
    if calls.closes_at is not None:
        window = Window(closed_at=calls.closes_at, calls=calls.count, stage=stage, place=place)
        draft.put("tally", replace(wins.tally(draft), last_window=window))
    next_stage = stage + _stage_is_won(draft)
    if next_stage > stage:
        if stage == len(draft.terms.goals):
            finish(draft)
            return
        draft.put("results", replace(results, decided=0))
    # After a window the room gets a whole interval to see who won. One that opened in a pause ends in it.
    if tied or next_stage > stage or calls.count == draft.control.deck.size:
        calls = calls.with_place_closed(draft.now, next_stage)
    wait = calling.set_calls(draft, calls)
    told = outcomes.announcement(draft, [win for win in results.claims if wins.prize(win) == (stage, place)])
    draft.tell(
        events.PlaceWon(stage=stage, place=place, next_call_in_ms=wait, goal=outcomes.goal(draft), **told)
    )
    if tied and calls.paused:
        draft.tell(events.Paused(round=draft.control.round, next_call_in_ms=wait))


def finish(draft: Draft) -> None:
    control, calls = draft.control, draft.calls
    played = control.match_played + (control.settings.match_rounds > 1)
    draft.put("control", replace(control, status="over", match_played=played))
    calling.set_calls(draft, calls.with_end(draft.now))
    if draft.results.claims:
        draft.tell(outcomes.result(draft, draft.now))
    else:
        draft.tell(events.DeckExhausted(round=control.round))
    draft.tell(events.RoundRevealed(proof=outcomes.proof(draft)))
    if match := matches.state(draft):
        is_last = match.round == match.rounds
        draft.tell(
            events.MatchOver(standings=match.standings) if is_last else events.MatchUpdate(match=match)
        )
